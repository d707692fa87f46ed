//! The LimitRanger plugin (`plugin/pkg/admission/limitranger`): it fills in defaults, and then checks the bounds.

use std::sync::Arc;

use super::{Denial, Denier, amount, forbidden};
use crate::grammar::quantity;
use crate::model::{Bounds, ContainerRole, LimitRange, Name, Pod, PodSpec, Resources};

pub(super) fn with_defaults(written: &Arc<PodSpec>, ranges: &[LimitRange]) -> Arc<PodSpec> {
    let mut spec = written.clone();
    for (range, at) in ranges.iter().flat_map(|range| (0..written.containers.len()).map(move |at| (range, at))) {
        for (name, &limit) in &range.default_limits {
            if !spec.containers[at].limits.contains_key(name) {
                Arc::make_mut(&mut spec).containers[at].limits.insert(name.clone(), limit);
            }
        }
        for (name, &request) in &range.default_requests {
            if spec.containers[at].request(name).is_none() {
                set_request(Arc::make_mut(&mut spec), at, name, request);
            }
        }
    }
    spec
}

fn set_request(spec: &mut PodSpec, at: usize, name: &Name, request: i64) {
    spec.containers[at].requests.set(name, request);
    spec.containers[at].zero_requests.extend((request == 0).then(|| name.clone()));
    if spec.admission.pod_requests.contains_key(name) {
        return;
    }
    let peak = Resources::at_peak(spec.containers.iter().map(|it| (it.role, it.requests.clone())));
    let total = peak.get(name).saturating_add(spec.admission.overhead.get(name));
    spec.requests.set(name, total);
    match &**name {
        "cpu" => spec.scored_requests.0 = total,
        "memory" => spec.scored_requests.1 = total,
        _ => {}
    }
}

/// `spec` is the pod's, with its defaults.
pub(super) fn check(pod: &Pod, spec: &PodSpec, ranges: &[LimitRange]) -> Result<(), Denial> {
    for range in ranges {
        if let Some(fault) = request_over_default(spec, range) {
            let message = format!("Pod \"{}\" is invalid: {fault}", pod.name);
            return Err(Denial { by: Denier::LimitRange(range.name.clone()), message });
        }
    }
    for range in ranges {
        let mut faults = Faults::default();
        for (bounds, it) in
            range.per_container.iter().flat_map(|bounds| spec.containers.iter().map(move |it| (bounds, it)))
        {
            faults.check("Container", bounds, |name| Asked {
                request: it.request(name),
                limit: it.limits.get(name).copied(),
            });
        }
        for bounds in &range.per_pod {
            faults.check("Pod", bounds, |name| Asked { request: spec.request(name), limit: spec.limit(name) });
        }
        let why = match &faults.0[..] {
            [] => continue,
            [only] => only.clone(),
            several => format!("[{}]", several.join(", ")),
        };
        return Err(forbidden(pod, Denier::LimitRange(range.name.clone()), &why));
    }
    Ok(())
}

/// A default limit below the container's own request leaves a pod that is not valid.
fn request_over_default(spec: &PodSpec, range: &LimitRange) -> Option<String> {
    let main = spec.containers.iter().filter(|it| it.role == ContainerRole::Main).count();
    spec.containers.iter().enumerate().find_map(|(at, container)| {
        let (name, &limit) = range
            .default_limits
            .iter()
            .find(|(name, limit)| container.limits.get(*name) == Some(limit) && container.requests.get(name) > **limit)?;
        let place = if at < main { format!("containers[{at}]") } else { format!("initContainers[{}]", at - main) };
        let (request, limit) = (amount(name, container.requests.get(name)), amount(name, limit));
        Some(format!(
            "spec.{place}.resources.requests: Invalid value: \"{request}\": must be less than or equal to {name} limit of {limit}"
        ))
    })
}

struct Asked {
    request: Option<i64>,
    limit: Option<i64>,
}

#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn check(&mut self, per: &str, bounds: &Bounds, asked: impl Fn(&str) -> Asked) {
        for (name, &least) in &bounds.min {
            let rest = match asked(name) {
                Asked { request: None, .. } => ".  No request is specified".to_owned(),
                Asked { request: Some(it), .. } if it < least => format!(", but request is {}", amount(name, it)),
                Asked { limit: Some(it), .. } if it < least => format!(", but limit is {}", amount(name, it)),
                Asked { .. } => continue,
            };
            self.add(format!("minimum {name} usage per {per} is {}{rest}", amount(name, least)));
        }
        for (name, &most) in &bounds.max {
            let rest = match asked(name) {
                Asked { limit: None, .. } => ".  No limit is specified".to_owned(),
                Asked { limit: Some(it), .. } if it > most => format!(", but limit is {}", amount(name, it)),
                Asked { request: Some(it), .. } if it > most => format!(", but request is {}", amount(name, it)),
                Asked { .. } => continue,
            };
            self.add(format!("maximum {name} usage per {per} is {}{rest}", amount(name, most)));
        }
        for (name, &most) in &bounds.max_ratio {
            let rest = match asked(name) {
                Asked { request: None | Some(0), .. } => "no request is specified or request is 0".to_owned(),
                Asked { limit: None | Some(0), .. } => "no limit is specified or limit is 0".to_owned(),
                Asked { request: Some(request), limit: Some(limit) } => match limit as f64 / request as f64 {
                    ratio if ratio * 1000.0 > most as f64 => format!("provided ratio is {ratio:.6}"),
                    _ => continue,
                },
            };
            self.add(format!("{name} max limit to request ratio per {per} is {}, but {rest}", quantity::cpu(most)));
        }
    }

    fn add(&mut self, fault: String) {
        if !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }
}
