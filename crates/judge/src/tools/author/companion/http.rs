//! Just enough HTTP for one POST from a browser extension.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const LARGEST_HEAD: usize = 16 << 10;
const LARGEST_BODY: usize = 16 << 20;
/// For a whole request, so that one sent a byte at a time ends too.
const PATIENCE: Duration = Duration::from_secs(5);
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Refusal {
    /// Such as `400 Bad Request`.
    pub status: &'static str,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: &'static str, reason: impl ToString) -> Self {
        Self { status, reason: reason.to_string() }
    }

    pub fn bad_request(reason: impl ToString) -> Self {
        Self::new("400 Bad Request", reason)
    }
}

pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream
            .set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, deadline: Instant::now() + PATIENCE }
    }

    fn read_more(&mut self, received: &mut Vec<u8>) -> Result<(), Refusal> {
        let mut buffer = [0; 16 << 10];
        match self.read(&mut buffer) {
            Ok(0) => Err(Refusal::bad_request("the request is cut short")),
            Ok(count) => {
                received.extend_from_slice(&buffer[..count]);
                Ok(())
            }
            Err(_) => Err(Refusal::new("408 Request Timeout", "the request stalled")),
        }
    }

    /// The body of a JSON POST that does not come from a web page.
    pub fn read_body(&mut self) -> Result<Vec<u8>, Refusal> {
        let mut received = Vec::new();
        let (start, length) = loop {
            self.read_more(&mut received)?;
            let mut headers = [httparse::EMPTY_HEADER; 64];
            let mut request = httparse::Request::new(&mut headers);
            match request
                .parse(&received)
                .map_err(|error| Refusal::bad_request(format!("not HTTP: {error}")))?
            {
                httparse::Status::Complete(start) => break (start, self.admit(&request)?),
                httparse::Status::Partial if received.len() > LARGEST_HEAD => {
                    return Err(Refusal::new(
                        "431 Request Header Fields Too Large",
                        "the headers are over 16 KiB",
                    ));
                }
                httparse::Status::Partial => {}
            }
        };
        while received.len() < start + length {
            self.read_more(&mut received)?;
        }
        Ok(received[start..start + length].to_vec())
    }

    /// Returns the length of the body.
    fn admit(&mut self, request: &httparse::Request) -> Result<usize, Refusal> {
        let header = |name: &str| {
            let found =
                request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
            found.map(|header| String::from_utf8_lossy(header.value).to_lowercase())
        };
        // Any page can post to localhost, but the browser always says which page it is.
        if let Some(origin) = header("origin")
            .filter(|origin| !EXTENSION_ORIGINS.iter().any(|scheme| origin.starts_with(scheme)))
        {
            return Err(Refusal::new(
                "403 Forbidden",
                format!("it comes from the web page {origin}, not from the extension"),
            ));
        }
        if request.method != Some("POST") {
            return Err(Refusal::new(
                "405 Method Not Allowed",
                "only POST is taken; click the extension's button on a problem's page",
            ));
        }
        if !header("content-type").is_some_and(|kind| kind.starts_with("application/json")) {
            return Err(Refusal::new(
                "415 Unsupported Media Type",
                "the Content-Type must be application/json",
            ));
        }
        let length = header("content-length").and_then(|length| length.parse::<u64>().ok());
        let length = length
            .ok_or_else(|| Refusal::new("411 Length Required", "a Content-Length is needed"))?;
        if length > LARGEST_BODY as u64 {
            return Err(Refusal::new("413 Content Too Large", "the body is over 16 MiB"));
        }
        if header("expect").is_some() {
            let _ = self.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
        }
        Ok(length as usize)
    }

    pub fn accept(mut self, text: &str) {
        self.reply("200 OK", text);
    }

    pub fn refuse(mut self, refusal: &Refusal) {
        self.reply(refusal.status, &refusal.reason);
        // Closing with a body unread would reset the connection before the reply is seen.
        let _ = io::copy(&mut self, &mut io::sink());
    }

    /// A sender that has gone misses nothing: the extension ignores the reply.
    fn reply(&mut self, status: &str, text: &str) {
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n"
        );
        let _ = self.stream.set_write_timeout(Some(PATIENCE));
        let _ = self.stream.write_all(
            format!("{head}Content-Length: {}\r\n\r\n{text}\n", text.len() + 1).as_bytes(),
        );
        let _ = self.stream.shutdown(Shutdown::Write);
    }
}
