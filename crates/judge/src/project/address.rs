//! What a problem's web address says: its judge, its identity and a name for its crate.

use crate::project::profile::Profile;

/// Short enough for a crate's name, with room left for a checksum.
const LONGEST_SLUG: usize = 40;
/// Parts of an address that say nothing about which problem it is.
const FILLER: [&str; 16] = [
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
    "contest",
    "contests",
    "challenges",
    "show",
    "view",
    "index",
    "showproblem",
    "php",
    "aspx",
    "html",
    "en",
];
const DISPLAY_OPTIONS: [&str; 6] =
    ["isFullScreen=", "locale=", "lang=", "language=", "hl=", "utm_"];
/// Other hosts of a site, with its own.
const MIRRORS: [(&str, &str); 5] = [
    ("codeforces.com", "codeforces.com"),
    ("codeforces.net", "codeforces.com"),
    ("codeforces.ml", "codeforces.com"),
    ("codeforc.es", "codeforces.com"),
    ("old.yosupo.jp", "judge.yosupo.jp"),
];

pub struct Address {
    pub site: Option<&'static Profile>,
    /// Equal for two addresses of one problem.
    pub identity: String,
    /// Is it known to lead to one problem? Another may be a whole contest's page.
    pub is_of_one_problem: bool,
    /// Short and valid, but not always free.
    pub name: String,
}

/// Lower-case ASCII words joined by hyphens.
fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if !slug.starts_with(|c: char| c.is_ascii_alphabetic()) {
        slug.insert_str(0, "problem-");
    }
    slug.truncate(LONGEST_SLUG);
    slug.trim_end_matches('-').to_owned()
}

fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// The profile of a known judge, and its own name for the problem at `path`.
fn on_a_known_site(host: &str, path: &[&str]) -> Option<(&'static str, Option<String>)> {
    let is = |domains: &[&str]| domains.iter().any(|domain| is_within(host, domain));
    let after =
        |word: &str| path.iter().position(|part| *part == word).and_then(|at| path.get(at + 1));
    Some(if is(&["luogu.com.cn", "luogu.com", "luogu.org"]) {
        ("luogu", after("show").or(after("problem")).map(|id| id.to_string()))
    } else if is(&["atcoder.jp"]) {
        ("atcoder", after("tasks").map(|id| id.to_string()))
    } else if is(&["cses.fi"]) {
        // A task's number is unique only within its section.
        let id = match path {
            [section, "task" | "view" | "submit" | "stats", id, ..] => Some(match *section {
                "problemset" => format!("cses{id}"),
                contest if contest.parse::<u64>().is_ok() => format!("cses{contest}-{id}"),
                course => format!("cses-{course}-{id}"),
            }),
            _ => None,
        };
        ("cses", id)
    } else if is(&["codeforces.com"]) {
        let id = match path {
            ["problemset", "problem" | "gymProblem", contest, index, ..] => {
                Some(format!("cf{contest}-{index}"))
            }
            _ => after("contest")
                .or(after("gym"))
                .zip(after("problem"))
                .map(|(contest, index)| format!("cf{contest}-{index}")),
        };
        ("codeforces", id)
    } else if is(&["kattis.com"]) {
        ("kattis", after("problems").map(|id| format!("kattis-{id}")))
    } else if is(&["judge.yosupo.jp"]) {
        ("library-checker", after("problem").map(|id| format!("yosupo-{id}")))
    } else if is(&["leetcode.com", "leetcode.cn"]) {
        ("leetcode", after("problems").map(|id| id.to_string()))
    } else {
        return None;
    })
}

impl Address {
    pub fn parse(url: &str) -> Self {
        let url = url.trim();
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = host.to_lowercase();
        let host = host.trim_start_matches("www.");
        let host = host.strip_suffix(":443").or(host.strip_suffix(":80")).unwrap_or(host);
        let mirrored = MIRRORS.iter().find(|(mirror, _)| is_within(host, mirror));
        let host = mirrored.map_or(host, |(_, own)| own);
        let path: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();

        let (site, id) = on_a_known_site(host, &path).unzip();
        let profile = site.and_then(|name| Profile::named(name).ok());
        if let Some((site, id)) = site.zip(id.flatten()) {
            return Self {
                site: profile,
                identity: format!("{site}:{}", id.to_lowercase()),
                is_of_one_problem: true,
                name: slug(&id),
            };
        }

        // Elsewhere the query, or a fragment that is a route, can be what names the problem.
        let is_option = |pair: &&str| {
            pair.is_empty() || DISPLAY_OPTIONS.iter().any(|option| pair.starts_with(option))
        };
        let query: Vec<&str> = query.split('&').filter(|pair| !is_option(pair)).collect();
        let route = if fragment.len() == 1
            || fragment.contains(|c: char| c == '/' || c.is_ascii_uppercase() || c.is_ascii_digit())
        {
            fragment
        } else {
            ""
        };
        let labels = host.split(':').next().unwrap_or_default().rsplit('.').skip(1);
        let label = labels
            .into_iter()
            .find(|label| !["com", "edu", "org", "net", "ac", "co"].contains(label));
        let values =
            query.iter().map(|pair| pair.split_once('=').map_or(*pair, |(_, value)| value));
        let parts = path
            .iter()
            .copied()
            .chain(values)
            .chain(route.split('/'))
            .flat_map(|part| part.split('.'));
        let parts: Vec<&str> =
            parts.filter(|part| !FILLER.contains(part) && !part.contains('%')).collect();
        Self {
            site: profile,
            identity: format!("{host}/{}?{}#{route}", path.join("/"), query.join("&")),
            is_of_one_problem: false,
            name: slug(&format!(
                "{}-{}",
                label.unwrap_or(host),
                parts[parts.len().saturating_sub(3)..].join("-")
            )),
        }
    }

    /// The own address of the problem called `title`, such as `B. Boxes`, where `url` is
    /// Codeforces's page of a whole contest. Any other `url` stays.
    pub fn of_problem_on(url: &str, title: &str) -> String {
        let page = url.split(['?', '#']).next().unwrap_or(url).trim_end_matches('/');
        let index = title.split_once(". ").map(|(index, _)| index);
        let index = index.filter(|index| index.chars().all(|c| c.is_ascii_alphanumeric()));
        let own = page.strip_suffix("/problems").zip(index);
        let own = own.map(|(contest, index)| format!("{contest}/problem/{index}"));
        own.filter(|own| Self::parse(own).identity.starts_with("codeforces:"))
            .unwrap_or(url.to_owned())
    }

    /// The name with a checksum, for when another problem has the plain one.
    pub fn distinct_name(&self, title: &str) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(self.identity.as_bytes());
        checksum.update(title.as_bytes());
        format!("{}-{:08x}", self.name, checksum.sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_short_and_predictable() {
        for (url, name) in [
            ("https://www.luogu.com.cn/problem/P1706?contestId=1", "p1706"),
            ("https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en", "abc096-a"),
            ("https://cses.fi/problemset/task/1094/", "cses1094"),
            ("https://cses.fi/345/task/B", "cses345-b"),
            ("https://cses.fi/dt/task/1094", "cses-dt-1094"),
            ("https://codeforces.com/contest/118/problem/A", "cf118-a"),
            ("http://poj.org/problem?id=1000", "poj-1000"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=2553", "hdu-2553"),
            ("https://51nod.com/problem/%E7%9A%87", "problem-51nod"),
        ] {
            assert_eq!(Address::parse(url).name, name);
        }
    }

    #[test]
    fn a_mirror_is_its_site_and_a_section_is_not() {
        let identity = |url: &str| Address::parse(url).identity;
        for (site, own, mirrors, paths) in [
            (
                "codeforces",
                "codeforces.com",
                &["m1.codeforces.com", "codeforces.net", "www.codeforces.ml", "codeforc.es:443"][..],
                &["contest/118/problem/A", "problemsets/acmsguru/problem/99999/100"][..],
            ),
            ("library-checker", "judge.yosupo.jp", &["old.yosupo.jp"], &["problem/aplusb"]),
        ] {
            for (mirror, path) in mirrors.iter().flat_map(|m| paths.iter().map(move |p| (m, p))) {
                let address = Address::parse(&format!("https://{mirror}/{path}"));
                assert_eq!(address.site.map(|site| site.name), Some(site));
                assert_eq!(address.identity, identity(&format!("https://{own}/{path}")));
            }
        }
        assert!(Address::parse("https://notcodeforces.net/contest/1/problem/A").site.is_none());
        let sections = ["problemset", "dt", "alon", "345"]
            .map(|section| identity(&format!("https://cses.fi/{section}/task/1094")));
        assert_eq!(std::collections::HashSet::from(sections).len(), 4);
    }
}
