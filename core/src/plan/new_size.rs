//! New nodes of another size than the old ones, as the user writes it: `type=m6i.xlarge,cpu=3920m,memory=14Gi,count=8`.

use crate::Error;
use crate::grammar::{near, quantity};
use crate::model::*;

const KEYS: [&str; 7] = ["type", "cpu", "memory", "pods", "ephemeral-storage", "arch", "count"];
const MOST_NODES: usize = 5000;

pub(super) struct NewSize {
    pub size: NodeSize,
    /// How many new nodes there are, if not one for each old one.
    pub count: Option<usize>,
}

impl NewSize {
    /// `None` if the text is empty. An instance type that the cluster has brings its own amounts.
    pub fn parse(text: &str, world: &World) -> Result<Option<Self>, Error> {
        let spaced = text.replace('=', " = ");
        let words: Vec<&str> = spaced.split([',', ' ', '\t', '\n']).filter(|word| !word.is_empty()).collect();
        let pairs = match words[..] {
            [] => return Ok(None),
            [instance_type] => vec![("type", instance_type)],
            _ => words.chunks(3).map(pair).collect::<Option<_>>().ok_or_else(|| {
                Error::new(format!("write the new nodes as in type=m6i.xlarge,cpu=4,memory=16Gi, not {text:?}"))
            })?,
        };
        let (mut own, mut count) = (NodeSize::default(), None);
        for (key, value) in pairs {
            let bad = |what: &str| Error::new(format!("the new nodes' {key} must be {what}, not {value:?}"));
            let positive = |amount: Result<i64, Error>| {
                amount.ok().filter(|&it| it > 0).ok_or_else(|| bad("above 0, as in 4, 3920m or 16Gi"))
            };
            match key.to_lowercase().as_str() {
                "type" => own.labels = own.labels.with(INSTANCE_TYPE, value),
                "arch" => own.labels = own.labels.with(ARCHITECTURE, value),
                "cpu" => own.amounts.push(("cpu".into(), positive(quantity::parse_milli(value))?)),
                "pods" => own.amounts.push(("pods".into(), positive(quantity::parse_units(value))?)),
                resource @ ("memory" | "ephemeral-storage") => match positive(quantity::parse_units(value))? {
                    ..0x10_0000 => return Err(bad("given with its unit, as in 16Gi")),
                    bytes => own.amounts.push((resource.into(), bytes)),
                },
                "count" => {
                    let number = value.parse().ok().filter(|number| (1..=MOST_NODES).contains(number));
                    count = Some(number.ok_or_else(|| bad(&format!("from 1 to {MOST_NODES}")))?);
                }
                _ => {
                    let hint = near(key, KEYS).first().map_or(String::new(), |close| format!(" Did you mean {close}?"));
                    return Err(Error::new(format!("new nodes have no {key:?}, only {}.{hint}", KEYS.join(", "))));
                }
            }
        }
        Ok(Some(Self { size: over_known_type(own, world)?, count }))
    }
}

fn pair<'a>(words: &[&'a str]) -> Option<(&'a str, &'a str)> {
    if let [key, "=", value] = *words { Some((key, value)) } else { None }
}

fn over_known_type(own: NodeSize, world: &World) -> Result<NodeSize, Error> {
    let Some(name) = own.labels.get(INSTANCE_TYPE) else { return Ok(own) };
    let gives = |resource: &str| own.amounts.iter().any(|(key, _)| **key == *resource);
    match world.live_nodes().find(|(_, node)| node.labels.get(INSTANCE_TYPE) == Some(name)) {
        Some((_, node)) => {
            let amounts = ["cpu", "memory", "pods"].map(|resource| (resource.into(), node.allocatable.get(resource)));
            let hardware = node.labels.iter().filter(|(key, _)| is_hardware(key));
            let labels = hardware.chain(own.labels.iter()).cloned().collect();
            Ok(NodeSize { amounts: amounts.into_iter().chain(own.amounts).collect(), labels })
        }
        None if gives("cpu") && gives("memory") => Ok(own),
        None => Err(Error::new(format!(
            "no node of the input is a {name}, so give what one can allocate: type={name},cpu=3920m,memory=14Gi"
        ))),
    }
}
