//! NodePorts (`framework/plugins/nodeports`).

use super::{Cycle, Misfit, Site};
use crate::model::{HostPort, PodSpec};

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    found.extend(conflict(cycle.spec, site));
}

pub(crate) fn conflict<'w>(spec: &'w PodSpec, site: &Site<'w, '_>) -> Option<Misfit<'w>> {
    spec.host_ports.iter().find_map(|port| {
        let holder =
            site.pods().find(|&id| site.world.pods[id].spec.host_ports.iter().any(|held| clash(port, held)))?;
        Some(Misfit::Port { port, holder })
    })
}

fn clash(a: &HostPort, b: &HostPort) -> bool {
    a.port == b.port && a.protocol == b.protocol && (a.ip.is_none() || b.ip.is_none() || a.ip == b.ip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;

    fn listening(port: u16, protocol: &str, ip: Option<&str>) -> PodSpec {
        PodSpec { host_ports: vec![HostPort { port, protocol: protocol.into(), ip: ip.map(Into::into) }], ..cpu(0) }
    }

    #[test]
    fn port_protocol_and_address_must_all_clash() {
        let mut world = nodes(&["a"]);
        let holder = running(&mut world, 0, "", listening(80, "TCP", Some("10.0.0.1")));
        terminate(&mut world, holder);
        for (spec, fits) in [
            (listening(80, "TCP", None), false),
            (listening(80, "TCP", Some("10.0.0.1")), false),
            (listening(80, "TCP", Some("10.0.0.2")), true),
            (listening(80, "UDP", None), true),
            (listening(81, "TCP", None), true),
        ] {
            let expected = if fits { "" } else { "node(s) didn't have free ports for the requested pod ports" };
            assert_eq!(reasons(&world, "", spec), [expected]);
        }
    }
}
