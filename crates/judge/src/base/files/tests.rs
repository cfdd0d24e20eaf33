use super::*;
use anyhow::bail;
use std::fs;
use std::path::Path;

/// Every file below `folder`, hidden ones too, as `path=content`.
fn listing(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match fs::read_to_string(entry.path()) {
            Ok(content) => found.push(format!("{name}={content}")),
            Err(_) => {
                found.push(format!("{name}/"));
                found.extend(listing(&entry.path()).iter().map(|file| format!("{name}/{file}")));
            }
        }
    }
    found.sort();
    found
}

fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for name in ["edited", "lock", "moved"] {
        fs::write(home.path().join(name), "old").unwrap();
    }
    home
}

fn one_of_each(home: &Path) -> Changes {
    let mut changes = Changes::begin(home).unwrap();
    changes.create(&home.join("a/new"), &b"1"[..]).unwrap();
    let main = Content::Text("2".to_owned());
    changes.create_folder(&home.join("b"), [(Path::new("src/main"), &main)]).unwrap();
    changes.edit(&home.join("edited"), b"old", b"3").unwrap();
    changes.rename(&home.join("moved"), &home.join("z")).unwrap();
    changes
}

const BEFORE: [&str; 3] = ["edited=old", "lock=old", "moved=old"];
const AFTER: [&str; 8] =
    ["a/", "a/new=1", "b/", "b/src/", "b/src/main=2", "edited=3", "lock=old", "z=old"];

#[test]
fn changes_happen_whole_or_not_at_all() {
    let home = home();
    let (home, lock) = (home.path(), home.path().join("lock"));
    drop(one_of_each(home));
    assert_eq!(listing(home), BEFORE);

    let failed = one_of_each(home).commit_and_regenerate(&lock, || {
        fs::write(&lock, "torn")?;
        bail!("no")
    });
    assert!(failed.is_err());
    assert_eq!(listing(home), BEFORE);

    one_of_each(home).commit().unwrap();
    assert_eq!(listing(home), AFTER);
}

#[test]
fn what_appears_or_changes_meanwhile_is_not_overwritten() {
    for name in ["z", "edited"] {
        let home = home();
        let changes = one_of_each(home.path());
        fs::write(home.path().join(name), "mine").unwrap();
        assert!(changes.commit().unwrap_err().to_string().contains(&format!("{name} ")));
        let left = listing(home.path());
        assert!(left.contains(&format!("{name}=mine")) && !left.contains(&"a/".to_owned()));
    }
}

#[test]
fn a_failed_replacement_leaves_the_earlier_file() {
    let home = home();
    fs::write(home.path().join(".judge-partial-killed"), "half").unwrap();
    let failed = replace(&home.path().join("edited"), |sink| {
        sink.write_all(&[b'x'; 1 << 17])?;
        bail!("no")
    });
    assert!(failed.is_err());
    assert_eq!(listing(home.path()), BEFORE);
}

#[test]
#[cfg(unix)]
fn a_replacement_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = home();
    let (file, link) = (home.path().join("edited"), home.path().join("link"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("edited", &link).unwrap();
    replace(&link, |sink| {
        // Another command in the same folder does not take this one's file for a leftover.
        replace(&home.path().join("lock"), |sink| Ok(sink.write_all(b"other")?))?;
        Ok(sink.write_all(b"new")?)
    })
    .unwrap();
    assert_eq!(listing(home.path()), ["edited=new", "link=new", "lock=other", "moved=old"]);
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    replace(Path::new("/dev/null"), |sink| Ok(sink.write_all(b"gone")?)).unwrap();
}
