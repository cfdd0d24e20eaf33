// Input: 6
#[cfg(test)]
mod missing_on_purpose;

#[cfg_attr(not(test), derive(Debug))]
struct Report {
    value: u32,
    #[cfg(test)]
    probe: u32,
}

#[test]
fn is_dropped() {
    assert_eq!(Report { value: 1, probe: 2 }.probe, 2);
}

fn main() {
    use proconio::input;
    input! { value: u32 }
    #[cfg(test)]
    println!("testing");
    #[cfg(all(not(test), any(unix, windows)))]
    println!("{}", cfg!(test));
    let report = Report {
        value,
        #[cfg(test)]
        probe: 0,
    };
    println!("{report:?} {}", report.value);
}
