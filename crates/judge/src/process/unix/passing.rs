//! What passes between the runner and its monitor: framed messages, and open files, which are
//! attached to one byte as unix(7) describes for `SCM_RIGHTS`.

use super::system::{checked, control};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

/// Aligned as a `cmsghdr` is, with room for one and for [`MOST_FILES`].
type Space = [usize; 12];
const MOST_FILES: usize = 3;

/// Calls `transfer` with a message of `byte`, which has room for `count` files.
fn with_message<T>(
    byte: &mut u8,
    count: usize,
    transfer: impl FnOnce(&mut libc::msghdr) -> T,
) -> T {
    assert!(count <= MOST_FILES);
    let mut space = Space::default();
    let mut data = libc::iovec { iov_base: std::ptr::from_mut(byte).cast(), iov_len: 1 };
    // SAFETY: all zeros is a message with no parts.
    let mut message: libc::msghdr = unsafe { std::mem::zeroed() };
    (message.msg_iov, message.msg_iovlen) = (&mut data, 1);
    message.msg_control = space.as_mut_ptr().cast();
    // SAFETY: this is only arithmetic.
    message.msg_controllen = unsafe { libc::CMSG_SPACE((count * size_of::<RawFd>()) as _) } as _;
    transfer(&mut message)
}

pub fn send(socket: &UnixStream, mut byte: u8, files: &[OwnedFd]) -> io::Result<()> {
    // SAFETY: the message has room for a header and the files, and outlives the call.
    let sent = with_message(&mut byte, files.len(), |message| unsafe {
        let header = libc::CMSG_FIRSTHDR(message);
        ((*header).cmsg_level, (*header).cmsg_type) = (libc::SOL_SOCKET, libc::SCM_RIGHTS);
        (*header).cmsg_len = libc::CMSG_LEN(size_of_val(files) as _) as _;
        for (index, file) in files.iter().enumerate() {
            libc::CMSG_DATA(header).cast::<RawFd>().add(index).write_unaligned(file.as_raw_fd());
        }
        libc::sendmsg(socket.as_raw_fd(), message, 0)
    });
    checked(sent).map(drop)
}

/// The next byte and the files that came with it. At the socket's end, 0 and none.
pub fn receive(socket: &UnixStream) -> io::Result<(u8, Vec<OwnedFd>)> {
    let mut byte = 0;
    // SAFETY: the system writes no more than the message has room for, and nothing else owns the
    // files that it names there.
    let files: Vec<OwnedFd> = with_message(&mut byte, MOST_FILES, |message| unsafe {
        checked(libc::recvmsg(socket.as_raw_fd(), message, 0))?;
        let header = libc::CMSG_FIRSTHDR(message);
        if header.is_null() || (*header).cmsg_type != libc::SCM_RIGHTS {
            return io::Result::Ok(Vec::new());
        }
        let size = (*header).cmsg_len as u32 - libc::CMSG_LEN(0);
        let first = libc::CMSG_DATA(header).cast::<RawFd>();
        let file = |index| OwnedFd::from_raw_fd(first.add(index).read_unaligned());
        Ok((0..size as usize / size_of::<RawFd>()).map(file).collect())
    })?;
    files.iter().try_for_each(|file| control(file, libc::F_SETFD, libc::FD_CLOEXEC))?;
    Ok((byte, files))
}

/// `message` as bytes, of which only the last is zero.
pub fn frame(message: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    postcard::to_allocvec_cobs(message).map_err(io::Error::other)
}

pub fn read_frame<T: serde::de::DeserializeOwned>(reader: &mut impl io::BufRead) -> io::Result<T> {
    let mut frame = Vec::new();
    reader.read_until(0, &mut frame)?;
    postcard::from_bytes_cobs(&mut frame).map_err(io::Error::other)
}
