//! An audit from its files to its folders: all is read, then judged, and only then written.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use evictsim_input::{Overlay, read_waivers};
use evictsim_model::words::counted;
use evictsim_model::{Note, Problems, Scenario, Selector};
use evictsim_report::store::{self, Guard, Kind, Origin, Results, ResultsFolder};
use evictsim_study::audit::fixes::{self, Trials};
use evictsim_study::audit::{
    self as study, Asides, AuditResult, Clusters, Comparison, Gate, Scope, Short,
};

use super::options::AuditOptions;
use super::result::Audit;
use crate::Input;
use crate::caller::Caller;
use crate::scenario::Checked;

/// In losses times pods. Up to this, a search for fixes takes a few seconds at the most.
const LARGEST_TO_FIX_UNASKED: u64 = 500_000;

pub struct Request<'o> {
    options: &'o AuditOptions,
    pub gate: Gate,
    scope: Scope,
    change: Option<Overlay>,
    baseline: Option<AuditResult>,
    /// Of its waivers' files.
    notes: Vec<Note>,
    paths_read: Vec<PathBuf>,
}

impl<'o> Request<'o> {
    pub fn read(input: &Input, options: &'o AuditOptions) -> Result<Request<'o>, Problems> {
        let named = [
            &input.files,
            &options.apply,
            &options.patch,
            &options.waivers,
        ];
        if named
            .into_iter()
            .flatten()
            .filter(|own| *own == Path::new("-"))
            .count()
            > 1
        {
            let note = Note::error("standard input is named twice, and can be read only once");
            return Err(note.help("save one of them to a file").into());
        }
        let mut request = Request {
            options,
            gate: Gate {
                fail_on: options.fail_on.clone(),
                max_downtime: options.max_downtime,
                waivers: Vec::new(),
            },
            scope: scope(options)?,
            change: None,
            baseline: None,
            notes: Vec::new(),
            paths_read: options.waivers.clone(),
        };
        for file in &options.waivers {
            let (waivers, notes) = read_waivers(file)?;
            request.gate.waivers.extend(waivers);
            request.notes.extend(notes);
        }
        if let Some(folder) = &options.baseline {
            let (baseline, files) = store::audit_in(folder)?;
            request.baseline = Some(baseline);
            request.paths_read.extend(files);
        }
        if !options.apply.is_empty() || !options.patch.is_empty() {
            let namespace = Some(&request.scope.namespaces).filter(|own| own.len() == 1);
            let change = Overlay::read(
                &options.apply,
                &options.patch,
                namespace.map(|own| &*own[0]),
            )?;
            request.paths_read.extend_from_slice(change.paths_read());
            request.change = Some(change);
        }
        Ok(request)
    }

    /// Keeps all that it and the scenario have read from being written over.
    pub fn guard(&self, checked: &Checked) -> Guard {
        let mut guard = checked.guard();
        let is_piped = |path: &&PathBuf| *path == Path::new("-");
        let paths = self.paths_read.iter();
        let paths = paths.map(|own| {
            if is_piped(&own) {
                "/dev/stdin".into()
            } else {
                own.clone()
            }
        });
        guard.protect(&paths.collect::<Vec<_>>());
        guard
    }

    pub fn answer(
        &self,
        input: &Input,
        checked: &Checked,
        caller: &dyn Caller,
    ) -> Result<Audit, Problems> {
        let unchanged = Overlay::default();
        let overlay = self.change.as_ref().unwrap_or(&unchanged);
        let changed = self
            .change
            .as_ref()
            .map(|own| input.source.changed(own, &[]));
        let changed = changed.transpose()?;
        let scenario = changed.as_ref().unwrap_or(&checked.scenario);
        let autoscaled = input.autoscaled(scenario, overlay);
        let readable = autoscaled.as_ref().and_then(|own| own.as_ref().ok());
        let clusters = Clusters::new(scenario, readable, &self.scope);
        caller.warn_of(&clusters.given);
        self.scope.check(&clusters.given)?;
        study::waivers::check(&self.gate.waivers, &clusters.given)?;
        let mut audit = self.audit_of(&clusters.given)?;
        let folder = self.folder(&clusters.given, checked, caller)?;

        let mut result = self.play(&mut audit, &clusters, caller)?;
        if let Some(Err(Problems(errors))) = &autoscaled {
            let told = |error| format!("there is no answer with the autoscaler: {error}");
            result.warnings.extend(errors.iter().map(told));
        }
        self.compare(&checked.scenario, &audit, &mut result, caller)?;
        if let Some(scope) = &result.scope {
            result.finding += &format!(" That is of the workloads {scope}.");
        }
        result
            .warnings
            .extend(self.notes.iter().map(Note::to_string));
        study::waivers::review(&self.gate.waivers, &clusters.given, &mut result);
        result.gate = self.gate.judge(&result);
        let subjects = study::in_want_of_fixes(&result, &self.gate);
        let is_wanted = self.options.fix.is_some() || audit.size() <= LARGEST_TO_FIX_UNASKED;
        // Each trial has a cluster of its own.
        drop(audit);
        if is_wanted && !subjects.is_empty() {
            let progress = caller.progress(None, "trials of fixes");
            let trials = Trials {
                amend: &|patches, settings| input.source.changed(&overlay.with(patches), settings),
                domains: &self.options.lose,
                seed: result.seed,
                minds_luck: self.gate.minds_luck(&result),
                progress: &|| progress.advance(),
                count: Cell::new(0),
            };
            fixes::add_to(&mut result, &subjects, &trials);
        }
        result.is_too_large_for_fixes = !is_wanted && !subjects.is_empty();

        self.write_fixes(&mut result, checked)?;
        if let Some(folder) = folder {
            folder.finish(&Results::Audit(Box::new(result.clone())), Vec::new())?;
        }
        Ok(Audit { result })
    }

    fn audit_of<'s>(&self, cluster: &'s Scenario) -> Result<study::Audit<'s>, Note> {
        let seed = self.options.seed.unwrap_or(cluster.seed);
        study::Audit::new(cluster, &self.options.lose, seed)
    }

    fn folder(
        &self,
        cluster: &Scenario,
        checked: &Checked,
        caller: &dyn Caller,
    ) -> Result<Option<ResultsFolder>, Note> {
        let origin = Origin {
            kind: Kind::Audit,
            scenario: &cluster.name,
            inputs: &checked.files,
            command: &caller.command_line(),
        };
        let create = |path| ResultsFolder::create(path, &origin, self.guard(checked));
        self.options.out.as_deref().map(create).transpose()
    }

    /// With the other answer, if the cluster has an autoscaler.
    fn play(
        &self,
        audit: &mut study::Audit,
        clusters: &Clusters,
        caller: &dyn Caller,
    ) -> Result<AuditResult, Note> {
        let other = clusters.other.as_deref().map(|own| self.audit_of(own));
        let other = other.transpose()?;
        let losses = audit.losses() + other.as_ref().map_or(0, study::Audit::losses);
        let progress = caller.progress(Some(losses as u64), "losses");
        let mut result = audit.run_by_workload(&|| progress.advance())?;
        if let Some(mut other) = other {
            result = clusters.join(result, other.run(&|| progress.advance())?);
        }
        result.scope = (!self.scope.is_whole()).then(|| self.scope.to_string());
        Ok(result)
    }

    /// With the baseline if there is one, and otherwise with the cluster before the change.
    fn compare(
        &self,
        unchanged: &Scenario,
        audit: &study::Audit,
        result: &mut AuditResult,
        caller: &dyn Caller,
    ) -> Result<(), Note> {
        let limit = self.gate.max_downtime;
        let stored = self.baseline.as_ref();
        let gaps = stored.map(|own| study::gaps_in_baseline(own, result));
        result.warnings.extend(gaps.into_iter().flatten());
        if self.change.is_none() {
            if let Some(baseline) = stored {
                tell(Comparison::between(baseline, result, limit), None, result);
            }
            return Ok(());
        }
        let cluster = self.scope.narrow(study::prepared(unchanged));
        let mut earlier = self.audit_of(&cluster)?;
        let asides = Asides::between(&earlier, audit);
        let audited;
        let before = if let Some(baseline) = stored {
            baseline
        } else {
            let progress = caller.progress(Some(earlier.losses() as u64), "losses before");
            audited = earlier.run_by_workload(&|| progress.advance())?;
            &audited
        };
        let mut comparison = Comparison::between(before, result, limit);
        comparison.edited = asides.edited;
        result.warnings.extend(asides.warnings);
        let of_cluster = unchanged.warnings().map(ToString::to_string);
        let known: Vec<_> = of_cluster.chain(before.warnings.clone()).collect();
        tell(comparison, Some(&known), result);
        Ok(())
    }

    fn write_fixes(&self, result: &mut AuditResult, checked: &Checked) -> Result<(), Note> {
        let Some(folder) = &self.options.fix else {
            return Ok(());
        };
        let patches = result
            .fix_search
            .as_ref()
            .map_or(&[][..], |own| &own.patches);
        store::write_patches(folder, patches, &result.fixes, self.guard(checked))?;
        if let Some(search) = &mut result.fix_search {
            search.folder = Some(folder.display().to_string());
        }
        Ok(())
    }
}

/// Puts the comparison in the headline, with any warnings but those `known` from before the change.
fn tell(comparison: Comparison, known: Option<&[String]>, result: &mut AuditResult) {
    // What the change has left dark is judged after all.
    let outdated = study::unjudged(&result.already_short);
    result.warnings.retain(|own| Some(own) != outdated.as_ref());
    let is_old = |own: &&Short| comparison.worse().all(|worse| worse != own.workload);
    let unjudged = study::unjudged(result.already_short.iter().filter(is_old));
    result.warnings.extend(unjudged);

    let is_new = |warning: &&String| known.is_some_and(|known| !known.contains(warning));
    let doubt = match result.warnings.iter().filter(is_new).count() {
        0 => String::new(),
        count => format!(" But see its {}.", counted(count, "warning")),
    };
    let mut finding = comparison.headline() + &doubt;
    // Old findings would only distract from a new one.
    if comparison.worse().next().is_none() {
        finding = format!("{finding} {}", result.finding);
    }
    result.finding = finding;
    result.comparison = Some(comparison);
}

fn scope(options: &AuditOptions) -> Result<Scope, Note> {
    let mut scope = Scope::default();
    let namespaces = options.namespaces.iter().flat_map(|own| own.split(','));
    scope.namespaces = namespaces.map(|own| own.trim().into()).collect();
    for text in &options.selectors {
        let selector: Selector = text.parse().map_err(Note::error)?;
        scope.selector = scope.selector.and(&selector);
    }
    Ok(scope)
}
