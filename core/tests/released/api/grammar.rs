use std::fmt::Debug;

use drainplan_core::Error;
use drainplan_core::grammar::*;

const _: fn(f64) -> String = format_duration;
const _: fn(&str) -> Result<f64, Error> = parse_duration;
const _: fn(&str) -> String = quote;

implements!(Flag: Clone + Copy + Debug + PartialEq + Eq);
fields!(Flag { name: &'static str, short: Option<char>, takes: Takes, help: &'static str });

implements!(Takes: Clone + Copy + Debug + PartialEq + Eq);
const _: fn(&'static str) -> Takes = Takes::Value;
const _: fn(&'static str) -> Takes = Takes::Optional;
const _: fn(Takes) = |(Takes::Value(..) | Takes::Optional(..))| ();
