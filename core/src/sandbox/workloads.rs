//! `kubectl scale` and `kubectl set image` (kubectl `pkg/cmd/scale`, `pkg/cmd/set`).

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::Sandbox;
use super::apply::fate;
use super::call::{Call, Complaint, Failure, Outcome};
use super::marks::split_changes;
use super::resources::{Object, Unnamed};
use crate::model::{Template, WorkloadKind};

impl Sandbox {
    pub(super) fn scale(&mut self, call: &Call) -> Outcome {
        let replicas =
            call.integer("replicas")?.ok_or_else(|| Failure::error("required flag(s) \"replicas\" not set"))?;
        if replicas < 0 {
            return Err(Failure::error(
                "The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0",
            ));
        }
        let replicas = u32::try_from(replicas).unwrap_or(u32::MAX);
        let mut found = self.find(call, call.words(), Unnamed::NeedsSelector)?;
        if found.items.is_empty() {
            let missing = found.missing.pop().unwrap_or(Failure::unsupported(""));
            let cause = match missing.complaint {
                Some(Complaint::Server { message, .. }) => format!(" {message}"),
                Some(Complaint::Kubectl(_) | Complaint::Verbatim(_)) | None => String::new(),
            };
            return Err(Failure::error(format!("no objects passed to scale{cause}")).adding(missing.aside));
        }
        self.for_each(found, |sandbox, item| {
            use WorkloadKind::{Deployment, ReplicaSet, StatefulSet};
            let world = &sandbox.sim.world;
            match item.object {
                // A Deployment would at once scale its ReplicaSet back.
                Object::Workload(id) if world.top(id) != id => {}
                Object::Workload(id) if matches!(world.workloads[id].kind, Deployment | ReplicaSet | StatefulSet) => {
                    sandbox.check_room(world.workloads[id].replicas, replicas)?;
                    sandbox.sim.scale(id, replicas);
                }
                _ => {
                    return Err(Failure::server("NotFound", "the server could not find the requested resource".into()));
                }
            }
            sandbox.say(format!("{item} scaled"));
            Ok(())
        })
    }

    pub(super) fn set_image(&mut self, call: &Call) -> Outcome {
        let (targets, changes) = split_changes(call, "image")?;
        let images = changes.iter().map(|word| {
            let pair = word.split_once('=').filter(|(_, image)| !image.is_empty());
            pair.ok_or_else(|| Failure::error(format!("invalid image format: {word}")))
        });
        let images = images.collect::<Outcome<Vec<_>>>()?;
        let found = self.find(call, targets, Unnamed::NeedsSelector)?;
        self.for_each(found, |sandbox, item| {
            let id = sandbox.rolling(item).ok_or_else(|| {
                Failure::unsupported("The sandbox sets the images of Deployments, DaemonSets and StatefulSets.")
            })?;
            let template = sandbox.sim.world.workloads[id].template.clone();
            let names = || template.spec.containers.iter().map(|container| &*container.name);
            if let Some((name, _)) = images.iter().find(|(name, _)| *name != "*" && names().all(|own| own != *name)) {
                let failure = Failure::error(format!("unable to find container named {name:?}"));
                return Err(failure.adding(format!("It has: {}.", names().collect::<Vec<_>>().join(", "))));
            }
            let next = with_images(&template, &images);
            if next.digest != template.digest {
                sandbox.sim.set_template(id, next);
                sandbox.say(format!("{item} image updated"));
            }
            Ok(())
        })
    }
}

/// Each image is mixed into the digest in a way that undoes itself, so that going back to one restores its revision.
pub(super) fn with_images(template: &Arc<Template>, images: &[(&str, &str)]) -> Arc<Template> {
    let mut next = Template::clone(template);
    for container in &mut Arc::make_mut(&mut next.spec).containers {
        if let Some(&(_, image)) = images.iter().rfind(|(name, _)| *name == "*" || *name == &*container.name) {
            let mix = |image: &str| FxBuildHasher.hash_one((&*container.name, image));
            next.digest ^= mix(&container.image) ^ mix(image);
            container.image = image.into();
        }
    }
    next.fate = fate(&next.spec);
    if next.digest == template.digest { template.clone() } else { Arc::new(next) }
}
