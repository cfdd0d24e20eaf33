//! Design problems: a struct, and a case that lists calls of its methods.

use crate::Json;
use crate::console::{Returned, each_case, read};
use crate::json::Value;
use judge_io::{bad_input, quoted};

/// Runs a design problem's cases. A case is two lines: the names of the struct and of each method
/// called, and an array of each call's arguments. It prints an array of the results, with `null`
/// for none. A method may take `&self` or `&mut self`.
///
/// ```no_run
/// struct Counter(i32);
///
/// impl Counter {
///     fn new(start: i32) -> Self {
///         Self(start)
///     }
///
///     fn add_one(&mut self) -> i32 {
///         self.0 += 1;
///         self.0
///     }
/// }
///
/// // `["Counter","addOne"]` and `[[5],[]]` give `[null,6]`.
/// leetcode::design!(Counter: add_one);
/// ```
#[macro_export]
macro_rules! design {
    ($type:ty: $($method:ident),+ $(,)?) => {
        $crate::Design::new(stringify!($type), <$type>::new)
            $(.method(stringify!($method), <$type>::$method))+
            .run()
    };
}

/// Runs a problem such as "serialize and deserialize", whose case is one value. It goes through
/// the first method and back through the second: `leetcode::round_trip!(Codec: encode, decode)`.
#[macro_export]
macro_rules! round_trip {
    ($type:ty: $there:ident, $back:ident $(,)?) => {
        $crate::run(|value| {
            #[allow(unused_mut)]
            let mut object = <$type>::new();
            let encoded = object.$there(value);
            object.$back(encoded)
        })
    };
}

/// A result, or what the arguments should have been.
type Outcome<T> = Result<T, String>;
type Make<S> = Box<dyn Fn(&[Value]) -> Outcome<S> + Send>;
type Call<S> = Box<dyn Fn(&mut S, &[Value]) -> Outcome<Option<String>> + Send>;

/// What [`design!`] builds.
pub struct Design<S> {
    name: &'static str,
    make: Make<S>,
    methods: Vec<(&'static str, Call<S>)>,
}

/// The same for a name in camelCase and in snake_case.
fn letters(name: &str) -> impl Iterator<Item = char> {
    // The site's stub cannot use the keyword `move`.
    let name = if name == "make_a_move" { "move" } else { name.trim_start_matches("r#") };
    name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase())
}

impl<S> Design<S> {
    pub fn new<Marker>(path: &'static str, new: impl Constructor<S, Marker>) -> Self {
        let name = path.rsplit(':').next().unwrap_or(path).trim();
        Self { name, make: Box::new(move |values| new.make(values)), methods: Vec::new() }
    }

    pub fn method<Marker>(mut self, name: &'static str, method: impl Method<S, Marker>) -> Self {
        self.methods.push((name, Box::new(move |object, values| method.call(object, values))));
        self
    }

    pub fn run(self) {
        let methods: Vec<&str> = self.methods.iter().map(|(name, _)| *name).collect();
        each_case(&mut move |required| {
            let mut object = None;
            run_case(self.name, &methods, required, &mut |method, values| match method
                .zip(object.as_mut())
            {
                Some((method, object)) => self.methods[method].1(object, values),
                None => {
                    object = Some((self.make)(values)?);
                    Ok(None)
                }
            })
        });
    }
}

/// Calls the method at an index, or without one the constructor.
type Perform<'a> = &'a mut dyn FnMut(Option<usize>, &[Value]) -> Outcome<Option<String>>;

fn run_case(name: &str, methods: &[&str], required: bool, perform: Perform) -> Option<String> {
    let first = format!("an array of the calls' names, starting with \"{name}\"");
    let mut names: Vec<String> = Vec::new();
    read(&first, required, &mut |value| Vec::from_json(value).map(|read| names = read))?;
    if !names.first().is_some_and(|given| letters(given).eq(letters(name))) {
        bad_input(first, names.first().map_or("[]".to_owned(), |name| quoted(name)));
    }
    let mut results = String::from("[null");
    read("an array of each call's arguments", true, &mut |value| {
        let calls: Vec<Value> = value.to_array().ok()?.collect();
        calls.iter().all(|call| call.kind().is_array()).then_some(())?;
        if calls.len() != names.len() {
            bad_input(format!("arguments for each of {} calls", names.len()), calls.len());
        }
        for (index, (name, call)) in names.iter().zip(calls).enumerate() {
            let method = (index > 0).then(|| method_called(name, index, methods));
            let values: Vec<Value> = call.to_array().ok()?.collect();
            let result = perform(method, &values).unwrap_or_else(|expected| {
                let expected = format!("{expected} in call {}, {}", index + 1, quoted(name));
                bad_input(expected, quoted(call.as_raw_str()))
            });
            results.extend(method.iter().flat_map(|_| [",", result.as_deref().unwrap_or("null")]));
        }
        Some(())
    })?;
    Some(results + "]")
}

fn method_called(name: &str, index: usize, methods: &[&str]) -> usize {
    methods.iter().position(|known| letters(known).eq(letters(name))).unwrap_or_else(|| {
        bad_input(format!("one of {} as call {}", methods.join(", "), index + 1), quoted(name))
    })
}

#[diagnostic::on_unimplemented(
    message = "LeetCode's console cannot call this `new`",
    note = "it takes up to 10 arguments of i32, i64, f64, bool, char, String, Vec, lists and trees, and returns Self"
)]
pub trait Constructor<S, Marker>: Send + 'static {
    fn make(&self, values: &[Value]) -> Outcome<S>;
}

#[diagnostic::on_unimplemented(
    message = "LeetCode's console cannot call this method",
    note = "it takes &self or &mut self, and up to 10 arguments of i32, i64, f64, bool, char, String, Vec, lists and trees"
)]
pub trait Method<S, Marker>: Send + 'static {
    fn call(&self, object: &mut S, values: &[Value]) -> Outcome<Option<String>>;
}

/// The markers of methods with `&self` and with `&mut self`.
pub struct Shared;
pub struct Exclusive;

fn argument<T: Json>(values: &[Value], position: usize) -> Outcome<T> {
    T::from_json(values[position - 1])
        .ok_or_else(|| format!("argument {position} ({})", T::expected()))
}

fn count(values: &[Value], positions: &[usize]) -> Outcome<()> {
    match positions.len() {
        wanted if wanted == values.len() => Ok(()),
        1 => Err("1 argument".to_owned()),
        wanted => Err(format!("{wanted} arguments")),
    }
}

macro_rules! arities {
    ([$($done:tt)*]) => {
        arities!(@constructor $($done)*);
        arities!(@method Shared [&S] $($done)*);
        arities!(@method Exclusive [&mut S] $($done)*);
    };
    ([$($done:tt)*] $next:tt $($rest:tt)*) => {
        arities!([$($done)*]);
        arities!([$($done)* $next] $($rest)*);
    };
    (@constructor $(($type:ident $position:literal))*) => {
        impl<F, S, $($type: Json),*> Constructor<S, fn($($type),*)> for F
        where
            F: Fn($($type),*) -> S + Send + 'static,
        {
            fn make(&self, values: &[Value]) -> Outcome<S> {
                count(values, &[$($position),*])?;
                Ok(self($(argument(values, $position)?),*))
            }
        }
    };
    (@method $marker:ident [$receiver:ty] $(($type:ident $position:literal))*) => {
        impl<F, S, R: Returned, $($type: Json),*> Method<S, fn($marker, $($type),*) -> R> for F
        where
            F: Fn($receiver, $($type),*) -> R + Send + 'static,
        {
            fn call(&self, object: &mut S, values: &[Value]) -> Outcome<Option<String>> {
                count(values, &[$($position),*])?;
                Ok(self(object, $(argument(values, $position)?),*).shown())
            }
        }
    };
}

arities!([] (A 1) (B 2) (C 3) (D 4) (E 5) (G 6) (H 7) (I 8) (J 9) (K 10));
