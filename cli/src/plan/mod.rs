//! `drainplan plan`.

mod answer;
mod procedure;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use drainplan_core::cluster::Cluster;
use drainplan_core::drain::DrainCommand;
use drainplan_core::grammar::parse_duration;
use drainplan_core::plan::{Plan, PlanOptions, Planning, Profile, Search, Work, decode, read_hostfile};
use drainplan_core::scenario::Operation;

use self::answer::Planned;
use self::procedure::ProcedureArgs;
use crate::change::ChangeArgs;
use crate::input::InputArgs;
use crate::kubectl_flags::KubectlFlags;
use crate::output::{OutputArgs, remark};
use crate::scenario::SaveArgs;
use crate::{Result, fixes, progress};

/// What a scenario calls a plan.
const OPERATION: &str = "maintenance";
const LARGEST_FILE: u64 = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  # Does patching this pool fit tonight's window, and could it go faster?
  drainplan plan -l pool=blue --ignore-daemonsets --window 2h --wait --suggest -f cluster.yaml --complete

  # What would EKS do, and what would the other drainers?
  drainplan plan --all --profile eks --compare -f cluster.yaml

  # Which nodes would Karpenter never replace, and would its schedule make it wait?
  drainplan plan --pool general --profile karpenter --start '2027-01-02 18:00 UTC' -f cluster.yaml -f nodepools.yaml

  # An edge cluster's next upgrade
  drainplan plan --all --palette os-layer.yaml -f cluster.yaml --complete

  # Something to run
  drainplan plan --hostfile hosts --ignore-daemonsets --context prod -f cluster.yaml -o runbook > runbook.sh

Exit status: 0 if every node would be done, 1 if not, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The nodes, in order [default: those of a scenario, with its settings]
    #[arg(value_name = "NODE", conflicts_with_all = ["hostfile", "all", "zones", "pool"])]
    nodes: Vec<String>,
    /// Take the nodes from a file: the first word of each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "zones", "pool"])]
    hostfile: Option<PathBuf>,
    /// Take every node
    #[arg(long, conflicts_with_all = ["zones", "pool"])]
    all: bool,
    /// Take the nodes of a node group, node pool or NodePool
    #[arg(long, value_name = "NAME")]
    pool: Option<String>,
    /// Take the nodes of a zone, or narrow --selector to it; repeatable
    #[arg(long = "zone", value_name = "ZONE")]
    zones: Vec<String>,
    /// Do as this drainer does: kubectl, hostfile, kured, eks, aks, gke, palette, karpenter, cluster-api or openshift [default: node by node]
    #[arg(long, value_name = "NAME", value_parser = Profile::named)]
    profile: Option<&'static Profile>,
    /// Do as Palette does with this OS layer's YAML
    #[arg(long, value_name = "FILE", conflicts_with = "profile")]
    palette: Option<PathBuf>,
    /// When it is to start, for the record, the runbook and a NodePool's schedule: "2027-01-02 22:00 UTC"
    #[arg(long, value_name = "TIME")]
    start: Option<String>,
    /// The time allowed for all of it
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    window: Option<f64>,
    /// How long a reboot takes [default: 5m], or a replacement to join [default: --node-arrival]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    maintenance: Option<f64>,
    /// Replace the nodes with others: type=m6i.xlarge,cpu=3920m,memory=14Gi,pods=58,arch=arm64,count=8, or some of these
    #[arg(long, value_name = "SIZE")]
    new_node: Option<String>,
    /// Also play the same nodes under every profile
    #[arg(long)]
    compare: bool,
    /// Also search for a better order and the largest safe batch
    #[arg(long)]
    suggest: bool,
    /// Try fixes for each finding, and list those that work
    #[arg(long)]
    fixes: bool,
    #[command(flatten)]
    procedure: ProcedureArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    change: ChangeArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    kubectl: KubectlFlags,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        self.save.check(&self.change)?;
        if self.fixes && self.output.wants_script() {
            remark(
                "note",
                "--fixes only lists fixes. For a script with them, apply them in the page, and give its scenario file to -f.",
            );
        }
        let hostfile = self.hostfile.as_deref().map(read_text).transpose()?;
        let palette = self.palette.as_deref().map(read_text).transpose()?;
        let (mut options, notes) = self.over(PlanOptions::default(), palette.as_deref())?;
        notes.iter().for_each(|note| remark("note", note));
        let scenario = self.input.scenario()?;
        if scenario.operation.name == OPERATION && !options.names_nodes() && hostfile.is_none() {
            let saved = serde_json::from_value(scenario.operation.settings.clone());
            let saved = saved.map_err(|error| format!("the scenario's plan cannot be read: {error}"))?;
            options = self.over(saved, palette.as_deref())?.0;
        }
        let cluster = self.input.cluster_of(&scenario)?;
        self.change.deliver("plan", &cluster, &self.output, |cluster, _| {
            let mut options = options.clone();
            if let Some(text) = &hostfile {
                options.nodes = read_hostfile(text, &cluster.nodes())?;
            }
            let planned = self.answer(cluster, &options)?;
            suggestion(cluster, &options).iter().for_each(|note| remark("note", note));
            self.save.save(scenario.clone(), Operation::new(OPERATION, serde_json::to_value(&options)?))?;
            Ok(planned)
        })
    }

    /// `options` under the profile and then the flags; and remarks on how they were written.
    fn over(&self, options: PlanOptions, palette: Option<&str>) -> Result<(PlanOptions, Vec<String>)> {
        let (mut options, mut notes) = match (palette, self.profile) {
            (Some(yaml), _) => options.with_palette(yaml)?,
            (_, Some(profile)) => (options.under(profile), Vec::new()),
            _ => (options, Vec::new()),
        };
        let mut command = DrainCommand::default();
        command.options = options.flags.clone();
        let command = self.kubectl.over(command, &self.nodes)?;
        if !command.selector.is_empty() && (self.all || self.hostfile.is_some()) {
            return Err("--selector cannot be used with --all or --hostfile".into());
        }
        if command.picks_nodes() || self.all || !self.zones.is_empty() || self.pool.is_some() {
            (options.nodes, options.selector) = (command.nodes, command.selector);
            (options.all, options.zones) = (self.all, self.zones.clone());
            options.pool = self.pool.clone().unwrap_or_default();
        }
        for (flag, value) in command.target {
            match flag.as_str() {
                "context" => options.context = value,
                _ => notes.push(format!("--{flag} is left out of the scripts, which go by --context alone.")),
            }
        }
        options.flags = command.options;
        if let Some(size) = &self.new_node {
            (options.new_node, options.procedure.work) = (size.clone(), Work::Replace);
        }
        options.procedure = self.procedure.over(options.procedure);
        if self.new_node.is_some() && options.procedure.work != Work::Replace {
            return Err("--new-node needs --work replace".into());
        }
        options.start = self.start.clone().unwrap_or(options.start);
        options.window = self.window.or(options.window);
        options.maintenance = self.maintenance.or(options.maintenance);
        notes.extend(command.notes);
        let profile = Profile::named(&options.profile)?;
        if !profile.runs_kubectl() && (options != options.under(profile) || options.maintenance.is_some()) {
            notes.push("Karpenter goes by its NodePools, so kubectl's flags, the procedure's and --maintenance change nothing.".into());
        }
        Ok((options, notes))
    }

    fn answer(&self, cluster: &Cluster, options: &PlanOptions) -> Result<Planned> {
        let mut planning = Planning::new(cluster, options)?;
        progress::shown("Planning", || Ok(planning.step()?.then(|| planning.progress())))?;
        let plan = planning.finish()?;
        let (drainers, mut comparison) = (Profile::all(), Vec::new());
        progress::shown("Comparing drainers", || {
            let Some(profile) = drainers.get(comparison.len()).filter(|_| self.compare) else { return Ok(None) };
            comparison.push(Plan::run(cluster, &options.compared_under(profile))?.verdict());
            Ok(Some((comparison.len(), drainers.len())))
        })?;
        let advice = self.suggest.then(|| Search::new(cluster, options)?.finish()).transpose()?;
        let fixes = self.fixes.then(|| fixes::search(plan.fix_search())).transpose()?;
        Ok(Planned::new(cluster.summary().line(), plan, comparison, advice, fixes))
    }
}

/// The drainer that the chosen pool's labels imply, if the plan has none.
fn suggestion(cluster: &Cluster, options: &PlanOptions) -> Option<String> {
    let pool = cluster.pools().into_iter().find(|pool| pool.name.eq_ignore_ascii_case(options.pool.trim()))?;
    let profile = Profile::named(&pool.profile?).ok().filter(|_| options.profile.is_empty())?;
    Some(format!("{} is upgraded as under --profile {} ({}).", pool.name, profile.id, profile.title))
}

fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = match path == "-" {
        true => std::io::stdin().take(LARGEST_FILE).read_to_end(&mut bytes),
        false => std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)),
    };
    match read.map_err(|error| format!("cannot read {}: {error}", path.display()))? as u64 {
        LARGEST_FILE => Err(format!("{} is too large for a hostfile or an OS layer", path.display()).into()),
        _ => Ok(decode(&bytes)),
    }
}
