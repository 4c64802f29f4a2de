//! Reading a link, which may come from anyone.

use clap::ValueEnum;
use percent_encoding::percent_decode_str;

use super::{LONGEST, packing};
use crate::app::screens::Page;
use crate::app::{Options, Start};
use crate::demos::{self, SetUp, Values};
use crate::fields::excerpt;
use crate::game::mission::{Mission, campaign};
use crate::game::{Level, Mode, Replay, Scenario, TIERS};
use crate::lessons::{self, Lesson};
use crate::nbody::format;
use crate::words::{tr, trn};

/// A message quotes no more of a link than this many characters.
const LONGEST_QUOTE: usize = 40;

/// What `text` opens, which may be a whole address or only the part from its `#`. A link to a mode also sets the
/// seed, the tier and the opponent in `options`. The error is a sentence for the user.
pub(in crate::app) fn read(text: &str, options: &mut Options) -> Result<Start, String> {
    Pairs::of(text).and_then(|pairs| pairs.start(options)).map_err(|cause| {
        // The cause may quote the link, and goes to a terminal too.
        let cause = String::from_iter(cause.chars().filter(|letter| !letter.is_control()).take(400));
        tr!("The link cannot be opened: {cause}.", cause)
    })
}

/// The keys, in lower case, and the values that have not yet been taken.
struct Pairs(Vec<(String, String)>);

impl Pairs {
    fn of(text: &str) -> Result<Self, String> {
        let fragment = match text.split_once('#') {
            Some((_, fragment)) => fragment,
            None if text.contains("://") => "",
            None => text,
        };
        if fragment.len() > LONGEST {
            return Err(trn!(
                LONGEST,
                "it is over the limit of {count} character",
                "it is over the limit of {count} characters"
            ));
        }
        let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().trim().to_owned();
        let pair = |pair: &str| match pair.split_once('=') {
            Some((key, value)) => Ok((decode(key).to_lowercase(), decode(value))),
            None => Err(tr!("{text} is not of the form NAME=VALUE", text = quote(&decode(pair)))),
        };
        fragment
            .split('&')
            .filter(|pair| !decode(pair).is_empty())
            .map(pair)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn start(mut self, options: &mut Options) -> Result<Start, String> {
        let start = if self.0.is_empty() {
            Start::Title
        } else if let Some(id) = self.take("demo")? {
            self.demo(&id)?
        } else if let Some(mode) = self.take("play")? {
            let mode = one_of(&mode, |name, ids| {
                tr!("there is no mode {name}; it must be one of {ids}", name, ids)
            })?;
            return self.play(mode, options);
        } else if let Some(id) = self.take("mission")? {
            self.mission(&id)?
        } else if let Some(seed) = self.whole_number("generate", 0, u64::MAX)? {
            Start::Generated(seed)
        } else if let Some(id) = self.take("lesson")? {
            self.lesson(&id)?
        } else if let Some(file) = self.take("replay")? {
            let replay = Replay::from_bytes(&packing::unpack(&file)?);
            Start::Replay(replay.map_err(|cause| tr!("its replay is refused, as {cause}", cause))?.into())
        } else if let Some(name) = self.take("screen")? {
            Start::Page(one_of::<Page>(&name, |name, ids| {
                tr!("there is no screen {name}; it must be one of {ids}", name, ids)
            })?)
        } else {
            return Err(tr("it names no mode, demo, lesson, mission, replay or screen").into());
        };
        self.finish().map(|()| start)
    }

    fn play(mut self, mode: Mode, options: &mut Options) -> Result<Start, String> {
        let most_tier = if Scenario::of(mode).has_tiers() { TIERS.len() as u64 } else { 1 };
        let seed = self.whole_number("seed", 0, u64::MAX)?;
        let tier = self.whole_number("tier", 1, most_tier)?.map(|tier| tier as u8);
        let refusal = |name, ids| tr!("there is no opponent {name}; it must be one of {ids}", name, ids);
        let opponent = self.take("opponent")?.map(|level| one_of::<Level>(&level, refusal)).transpose()?;
        self.finish()?;
        (options.seed, options.tier, options.opponent) = (seed, tier, opponent);
        Ok(Start::Play(mode))
    }

    fn demo(&mut self, id: &str) -> Result<Start, String> {
        let demo = demos::find(id).map_err(|_| tr!("there is no demo {name}", name = quote(id)))?;
        let file = if demo.takes_system() { self.take("file")? } else { None };
        let assignments = Vec::from_iter(self.0.drain(..).map(|(key, value)| format!("{key}={value}")));
        let values = Values::parse(demo.parameters, &assignments)?;
        let Some(file) = file else { return Ok(Start::Demo(SetUp::with(demo, values))) };
        let system =
            format::parse(&packing::unpack(&file)?).map_err(|cause| tr!("in its system, {cause}", cause))?;
        Ok(Start::Demo(SetUp::of_system(system, values)))
    }

    fn mission(&mut self, id: &str) -> Result<Start, String> {
        let Some(file) = self.take("file")? else {
            let mission =
                campaign::find(id).ok_or_else(|| tr!("there is no mission {name}", name = quote(id)))?;
            return Ok(Start::Mission(mission.clone()));
        };
        let mission = Mission::parse(id, &encoding_rs::UTF_8.decode(&packing::unpack(&file)?).0);
        mission
            .map(|mission| Start::Mission(mission.into()))
            .map_err(|problems| tr!("in its mission, {cause}", cause = problems.first()))
    }

    fn lesson(&mut self, id: &str) -> Result<Start, String> {
        let Some(file) = self.take("file")? else {
            let lesson =
                lessons::find(id).ok_or_else(|| tr!("there is no lesson {name}", name = quote(id)))?;
            return Ok(Start::Lesson(lesson.clone()));
        };
        let lesson = Lesson::parse(id, &encoding_rs::UTF_8.decode(&packing::unpack(&file)?).0);
        lesson
            .map(|lesson| Start::Lesson(lesson.into()))
            .map_err(|problems| tr!("in its lesson, {cause}", cause = problems.first()))
    }

    fn take(&mut self, key: &str) -> Result<Option<String>, String> {
        let mut values = self.0.extract_if(.., |(found, _)| found == key).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(tr!("it gives {key} twice", key)),
            (value, None) => Ok(value),
        }
    }

    fn whole_number(&mut self, key: &str, least: u64, most: u64) -> Result<Option<u64>, String> {
        let Some(text) = self.take(key)? else { return Ok(None) };
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        let refusal = || {
            tr!(
                "{key} cannot be {value}; it must be a whole number from {least} to {most}",
                key,
                value = quote(&text),
                least,
                most
            )
        };
        number.map(Some).ok_or_else(refusal)
    }

    fn finish(self) -> Result<(), String> {
        self.0.first().map_or(Ok(()), |(key, _)| Err(tr!("{key} has no meaning in it", key = quote(key))))
    }
}

/// The error is what `refusal` makes of the quoted text and the list of ids.
fn one_of<T: ValueEnum>(text: &str, refusal: impl FnOnce(String, String) -> String) -> Result<T, String> {
    T::from_str(text, true).map_err(|_| {
        let known = T::value_variants().iter().filter_map(T::to_possible_value);
        let known = Vec::from_iter(known.map(|value| value.get_name().to_owned())).join(", ");
        refusal(quote(text), known)
    })
}

fn quote(text: &str) -> String {
    excerpt(text, LONGEST_QUOTE)
}
