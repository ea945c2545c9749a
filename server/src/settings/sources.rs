//! Gathers the settings from the command line, the environment and the file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, value_parser};
use parlor_shared::protocol::{SettingKind, SettingSource};

use super::SecretUrl;
use super::file::{FILE_NAME, File};
use super::table::{ALL, Setting, Settings};

const CONFIG: &str = "config";

/// What flags and variables say. A command takes them all by flattening this into its arguments.
#[derive(Clone, Default)]
pub struct Given {
    config: Option<PathBuf>,
    values: Vec<(&'static Setting, String, SettingSource)>,
}

/// The arguments of a command that works on a server's data, and needs no other setting.
#[derive(clap::Args)]
pub struct Folder {
    /// The server's data folder. [default: parlor-data]
    #[arg(long, env = "PARLOR_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The settings file, if it is not parlor.toml in the data folder.
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// The PostgreSQL database, if the settings file does not name it.
    #[arg(long, env = "PARLOR_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl Folder {
    /// The data folder and the settings file. Neither need exist.
    pub fn locate(&self) -> anyhow::Result<(PathBuf, PathBuf)> {
        let folder = match (&self.data_dir, &self.config) {
            (Some(folder), _) => Some(folder.clone()),
            (None, Some(file)) => value_in(file, "data_dir")?.map(PathBuf::from),
            (None, None) => None,
        };
        let folder = folder.unwrap_or(Settings::default().data_dir);
        let file = self.config.clone().unwrap_or_else(|| folder.join(FILE_NAME));
        Ok((folder, file))
    }

    /// Whether the server keeps its data in PostgreSQL. A damaged settings file names no database,
    /// so that it stands in the way of neither a backup nor the restore that would mend it.
    pub fn names_a_database(&self) -> bool {
        self.database.as_ref().is_some_and(|text| !text.is_empty())
            || self.database().is_ok_and(|url| url.is_some())
    }

    /// `None` for a server that keeps its data in the folder.
    pub fn database(&self) -> anyhow::Result<Option<SecretUrl>> {
        let text = match self.database.clone().filter(|text| !text.is_empty()) {
            None => value_in(&self.locate()?.1, "database")?.filter(|text| !text.is_empty()),
            given => given,
        };
        let url = text.as_deref().map(SecretUrl::postgres).transpose();
        url.map_err(|expected| anyhow!("the database must be {expected}"))
    }
}

fn value_in(file: &Path, key: &str) -> anyhow::Result<Option<String>> {
    let mut values = File::read(file)?.values()?.into_iter();
    Ok(values.find(|(setting, _)| setting.key == key).map(|(_, text)| text))
}

/// The settings, and where each came from.
#[derive(Clone)]
pub struct Loaded {
    pub settings: Settings,
    /// The settings file, which need not exist yet.
    pub file: PathBuf,
    pub(super) sources: BTreeMap<&'static str, SettingSource>,
}

impl Given {
    /// Any fault is one line that names the flag, variable or key.
    pub fn load(&self) -> anyhow::Result<Loaded> {
        let (settings, sources) = (Settings::default(), BTreeMap::new());
        let mut loaded = Loaded { settings, file: PathBuf::new(), sources };
        for (setting, text, source) in &self.values {
            loaded.take(setting, text, *source)?;
        }
        loaded.file = match &self.config {
            Some(file) if !file.is_file() => bail!("there is no settings file {}", file.display()),
            Some(file) => file.clone(),
            None => loaded.settings.data_dir.join(FILE_NAME),
        };
        for (setting, text) in File::read(&loaded.file)?.values()? {
            ensure!(
                setting.key != "data_dir" || self.config.is_some(),
                "data_dir in {} cannot move the folder that the file is in; use --data-dir",
                loaded.file.display()
            );
            loaded.take(setting, &text, SettingSource::File)?;
        }
        match loaded.settings.missing() {
            Some((key, needed_by)) => bail!("{key} must be set, because of {needed_by}"),
            None => Ok(loaded),
        }
    }
}

impl Loaded {
    pub(super) fn source(&self, setting: &Setting) -> SettingSource {
        self.sources.get(setting.key).copied().unwrap_or(SettingSource::Default)
    }

    /// What the operator calls a setting in one of its sources.
    pub(super) fn spelling(&self, setting: &Setting, source: SettingSource) -> String {
        match source {
            SettingSource::Flag => format!("--{}", flag(setting)),
            SettingSource::Variable => variable(setting.key),
            _ => format!("{} in {}", setting.key, self.file.display()),
        }
    }

    /// A value that is outranked is checked too, or it would be a surprise for another day.
    fn take(&mut self, setting: &Setting, text: &str, source: SettingSource) -> anyhow::Result<()> {
        let mut settings = self.settings.clone();
        (setting.set)(&mut settings, text)
            .map_err(|expected| anyhow!("{} must be {expected}", self.spelling(setting, source)))?;
        if source > self.source(setting) {
            self.settings = settings;
            self.sources.insert(setting.key, source);
        }
        Ok(())
    }
}

impl clap::Args for Given {
    fn augment_args(command: Command) -> Command {
        command.arg(config_arg()).args(ALL.iter().map(arg))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |setting: &'static Setting| {
            let text = matches.try_get_one::<String>(setting.key).ok()??.clone();
            match matches.value_source(setting.key)? {
                ValueSource::CommandLine => Some((setting, text, SettingSource::Flag)),
                // Container tools leave a variable empty to mean that it is not set.
                _ => (!text.is_empty()).then_some((setting, text, SettingSource::Variable)),
            }
        };
        let config = matches.get_one::<PathBuf>(CONFIG).cloned();
        Ok(Self { config, values: ALL.iter().filter_map(value).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

fn config_arg() -> Arg {
    Arg::new(CONFIG)
        .long(CONFIG)
        .env(variable(CONFIG))
        .hide_env_values(true)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help(format!("The settings file. [default: {FILE_NAME} in the data folder]"))
}

fn arg(setting: &Setting) -> Arg {
    let help = match (setting.show)(&Settings::default()).as_str() {
        "" | "false" => setting.about.to_owned(),
        default => format!("{} [default: {default}]", setting.about),
    };
    let arg = Arg::new(setting.key).long(flag(setting)).help(help);
    let arg = arg.env(variable(setting.key)).hide_env_values(true);
    match (setting.kind)() {
        SettingKind::Switch => arg
            .value_name("true|false")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        SettingKind::Number { .. } => arg.value_name("N").allow_negative_numbers(true),
        SettingKind::Choice(names) => arg.value_name(names.join("|")),
        SettingKind::Path => arg.value_name("PATH"),
        SettingKind::List => arg.value_name("A,B"),
        SettingKind::Text | SettingKind::Secret => arg.value_name("TEXT"),
    }
}

fn flag(setting: &Setting) -> String {
    setting.key.replace('_', "-")
}

fn variable(key: &str) -> String {
    format!("PARLOR_{}", key.to_uppercase())
}
