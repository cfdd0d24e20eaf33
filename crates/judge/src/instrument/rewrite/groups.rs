//! Which functions call themselves or each other. There are no types to go by, only names.

use super::functions::{Items, OwnFunction, type_name};
use super::mentions::{BodyMentions, Form, Mention};
use super::syntax::{is_among, mentions};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// Methods of the standard library that solutions also define. A call of one is most often std's.
const COMMON_METHODS: &str = "abs add all any append chain clear clone cmp collect contains \
    contains_key count div drop entry eq extend filter find first flush fmt fold get get_mut hash \
    index insert into_iter is_empty iter iter_mut join last len map max min mul neg next parse \
    partial_cmp peek pop pop_back pop_front pow push push_back push_front range read read_line \
    remove replace rev reverse sort split sqrt sub sum swap take to_string write";
const COLLECTIONS: &str = "Vec VecDeque HashMap HashSet BTreeMap BTreeSet BinaryHeap String";

pub struct CallGraph<'a> {
    pub items: Items<'a>,
    /// For each function.
    pub mentions: Vec<BodyMentions>,
    /// For each function, its calls of this crate's functions: an index into its mentions, and the
    /// function called.
    pub calls: Vec<Vec<(usize, usize)>>,
}

impl<'a> CallGraph<'a> {
    /// A method that the user has `named` is taken to be meant wherever its name is called.
    pub fn of(items: Items<'a>, named: &[String]) -> Self {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, function) in items.functions.iter().enumerate() {
            by_name.entry(&function.name).or_default().push(index);
        }
        let mentions: Vec<_> = items.functions.iter().map(|f| BodyMentions::of(f.body)).collect();
        let calls =
            items.functions.iter().zip(&mentions).enumerate().map(|(own, (caller, mentions))| {
                let resolved = mentions.calls.iter().enumerate().filter_map(|(index, call)| {
                    let namesakes = by_name.get(call.name.as_str())?;
                    let is_hidden = matches!(call.form, Form::Path(None))
                        && (mentions.closures.contains(&call.name) || takes(caller, &call.name));
                    let is_named =
                        |name: &String| *name == caller.name || *name == caller.full_name();
                    let callee = resolve(&items, caller, call, namesakes).or_else(|| {
                        let fits = call.name == caller.name
                            && call
                                .arguments
                                .as_ref()
                                .is_none_or(|given| given.len() == caller.signature.inputs.len());
                        (fits && named.iter().any(is_named)).then_some(own)
                    });
                    Some((index, callee.filter(|_| !is_hidden)?))
                });
                resolved.collect()
            });
        Self { calls: calls.collect(), items, mentions }
    }

    /// The recursive groups, in the order of the source. This is Kosaraju's algorithm.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let count = self.calls.len();
        let (mut is_seen, mut finished) = (vec![false; count], Vec::new());
        let mut callers = vec![Vec::new(); count];
        let mut due: Vec<(usize, bool)> = (0..count).map(|function| (function, false)).collect();
        while let Some((function, is_done)) = due.pop() {
            if is_done {
                finished.push(function);
            } else if !std::mem::replace(&mut is_seen[function], true) {
                due.push((function, true));
                for &(_, callee) in &self.calls[function] {
                    callers[callee].push(function);
                    due.push((callee, false));
                }
            }
        }
        let mut groups = Vec::new();
        for &leader in finished.iter().rev() {
            let (mut group, mut due) = (Vec::new(), vec![leader]);
            while let Some(function) = due.pop() {
                if std::mem::take(&mut is_seen[function]) {
                    group.push(function);
                    due.extend(&callers[function]);
                }
            }
            if group.len() > 1 || group.len() == 1 && callers[leader].contains(&leader) {
                group.sort();
                groups.push(group);
            }
        }
        groups.sort();
        groups
    }

    /// The functions of `group`, and all that they call, directly or not.
    pub fn with_helpers(&self, group: &[usize]) -> Vec<usize> {
        let (mut found, mut due) = (BTreeSet::new(), group.to_vec());
        while let Some(function) = due.pop() {
            if found.insert(function) {
                due.extend(self.calls[function].iter().map(|&(_, callee)| callee));
            }
        }
        Vec::from_iter(found)
    }

    /// The `own` ranges of code, each with its function, and then the bodies of all that they call.
    pub fn with_helpers_of(&self, own: &[(usize, Range<usize>)]) -> Vec<(usize, Range<usize>)> {
        let called = own.iter().flat_map(|(function, range)| {
            let lies_in =
                |call: usize| range.contains(&self.mentions[*function].calls[call].range.start);
            self.calls[*function].iter().filter(move |it| lies_in(it.0)).map(|it| it.1)
        });
        let helpers = self.with_helpers(&Vec::from_iter(called)).into_iter();
        let helpers = helpers.filter(|helper| own.iter().all(|(function, _)| function != helper));
        let helpers = helpers.map(|it| (it, self.items.functions[it].body_range.clone()));
        own.iter().cloned().chain(helpers).collect()
    }

    /// The calls from `function` into `group`, each with the function called.
    pub fn calls_into<'b>(
        &'b self,
        function: usize,
        group: &'b [usize],
    ) -> impl Iterator<Item = (&'b Mention, usize)> {
        let inward = self.calls[function].iter().filter(|(_, callee)| group.contains(callee));
        inward.map(move |&(index, callee)| (&self.mentions[function].calls[index], callee))
    }
}

fn takes(function: &OwnFunction, name: &str) -> bool {
    let names =
        |input: &syn::FnArg| matches!(input, syn::FnArg::Typed(t) if mentions(&t.pat, name));
    function.signature.inputs.iter().any(names)
}

/// The one function that `call` most likely means.
fn resolve(
    items: &Items,
    caller: &OwnFunction,
    call: &Mention,
    namesakes: &[usize],
) -> Option<usize> {
    let ranked = namesakes.iter().filter_map(|&index| {
        let callee = &items.functions[index];
        let takes_them = |arguments: &Vec<_>| arguments.len() == callee.signature.inputs.len();
        let rank = match &call.form {
            _ if !call.arguments.as_ref().is_none_or(takes_them) => None,
            Form::Path(qualifier) => rank_path(caller, callee, qualifier.as_deref()),
            Form::Method { .. } => rank_method(items, caller, callee, call),
        };
        Some((rank?, !callee.implements_trait, index))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort();
    match ranked[..] {
        // Only types tell `From<A>` from `From<B>`.
        [.., (other, false, _), (best, false, _)] if other == best => None,
        _ => ranked.last().map(|&(_, _, index)| index),
    }
}

/// Higher is likelier.
fn rank_path(caller: &OwnFunction, callee: &OwnFunction, qualifier: Option<&str>) -> Option<usize> {
    let (here, there) = (&caller.scope.module[..], &callee.scope.module[..]);
    let fits = match (qualifier, &callee.owner) {
        (None, None) if callee.scope.reaches(caller) => {
            return Some(1 + callee.scope.block.as_ref().map_or(0, |block| 1 + block.start));
        }
        (None, Some(_)) => false,
        (Some("Self"), owner) => owner.is_some() && *owner == caller.owner,
        (Some(name), Some(owner)) => name == owner,
        (_, None) if callee.scope.block.is_some() => false,
        (None, None) => true,
        (Some("self"), None) => here == there,
        (Some("super"), None) => here.starts_with(there) && here != there,
        (Some("crate"), None) => there.is_empty(),
        (Some(name), None) => there.last().is_some_and(|last| last == name),
    };
    fits.then_some(usize::from(here == there))
}

fn rank_method(
    items: &Items,
    caller: &OwnFunction,
    callee: &OwnFunction,
    call: &Mention,
) -> Option<usize> {
    let Form::Method { field, root, is_link } = &call.form else { return None };
    let owner = callee.owner.as_ref().filter(|_| callee.signature.receiver().is_some())?;
    let is_common = is_among(COMMON_METHODS, &call.name);
    let is_own = callee.owner == caller.owner;
    let starts_at_self = root.as_deref() == Some("self");
    let is_bare = call.arguments.as_ref().is_none_or(|arguments| arguments[0].variable.is_some());
    if starts_at_self && is_bare {
        let is_stds = is_common && callee.implements_trait && items.type_named(owner).is_none();
        return (is_own && !is_stds).then_some(3);
    }

    // A trait of the user's on a type such as `Option<Rc<RefCell<TreeNode>>>`.
    if *is_link && is_own && callee.implements_trait && items.type_named(owner).is_none() {
        return Some(2);
    }

    let fields = caller.owner.as_ref().and_then(|name| items.type_named(name));
    let mut fields = fields.into_iter().flat_map(|known| &known.fields);
    let holds_one =
        |field: &syn::Field| mentions(&field.ty, owner) || is_own && mentions(&field.ty, "Self");
    let is_collection = |name: &String| {
        let all = items.types.iter().flat_map(|known| &known.fields);
        let mut named = all.filter(|field| field.ident.as_ref().is_some_and(|ident| ident == name));
        named.any(|field| type_name(&field.ty).is_some_and(|ty| is_among(COLLECTIONS, &ty)))
    };
    if is_common && (callee.implements_trait || field.as_ref().is_some_and(is_collection)) {
        None
    } else if fields.any(|field| holds_one(field)) {
        Some(2)
    } else if is_common || callee.implements_trait && starts_at_self {
        None
    } else {
        // Inside a method, a field of `self` has another type unless some type holds this one.
        let is_held = items.types.iter().flat_map(|known| &known.fields).any(|f| holds_one(f));
        (!starts_at_self || !is_own || is_held).then_some(usize::from(!is_own))
    }
}
