//! On Linux `/dev/stdin` opens the file behind the stream anew, for writing too. So a program never
//! gets the stream of a stored file there.

use std::fs::File;
use std::io;

#[cfg(not(target_os = "linux"))]
pub fn detach(stdin: File) -> io::Result<File> {
    Ok(stdin)
}

/// A copy of what is left of `stdin`, if that is a file with a name.
#[cfg(target_os = "linux")]
pub fn detach(mut stdin: File) -> io::Result<File> {
    use rustix::fs::{MemfdFlags, memfd_create};
    use std::io::Seek;
    use std::os::unix::fs::MetadataExt;
    const LARGEST_IN_MEMORY: u64 = 64 << 20;

    let found = stdin.metadata()?;
    if !found.is_file() || found.nlink() == 0 {
        return Ok(stdin);
    }
    let mut copy = match memfd_create("input", MemfdFlags::CLOEXEC) {
        Ok(memory) if found.len() <= LARGEST_IN_MEMORY => File::from(memory),
        _ => tempfile::tempfile()?,
    };
    io::copy(&mut stdin, &mut copy)?;
    copy.rewind()?;
    Ok(copy)
}
