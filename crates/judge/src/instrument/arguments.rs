//! Leaves out the arguments that never change, and names each call that has no label by the rest.

use super::Forest;
use super::fields::{LABEL_LENGTH, clipped};
use std::collections::HashSet;

/// `varying` names the arguments that the source does not just hand on.
pub fn tidy(forest: &mut Forest, varying: &HashSet<String>) {
    // Each argument's first value, how often it came, and whether any other did.
    let mut seen: Vec<(&str, &str, usize, bool)> = Vec::new();
    let calls = forest.trees.iter().flatten().filter_map(|item| item.call.as_ref());
    for (name, value) in calls.flat_map(|call| &call.arguments) {
        match seen.iter_mut().find(|(known, ..)| known == name) {
            Some((_, first, count, differs)) => {
                *count += 1;
                *differs |= first != value;
            }
            None => seen.push((name, value, 1, false)),
        }
    }
    // One call shows no constancy, nor do two values that agree only as far as they are shown.
    let constants = seen.into_iter().filter(|&(name, value, count, differs)| {
        !differs && (!varying.contains(name) || count > 1 && !value.contains('…'))
    });
    forest.constants = constants.map(|(name, value, ..)| (name.into(), value.into())).collect();

    for item in forest.trees.iter_mut().flatten() {
        let Some(call) = &mut item.call else { continue };
        call.arguments.retain(|(name, _)| forest.constants.iter().all(|(other, _)| other != name));
        if item.label.is_empty() && item.parent.is_some() {
            let values: Vec<&str> = call.arguments.iter().map(|(_, value)| &value[..]).collect();
            let label = if values.is_empty() { call.function.clone() } else { values.join(",") };
            item.label = clipped(&label, LABEL_LENGTH);
        }
    }
}
