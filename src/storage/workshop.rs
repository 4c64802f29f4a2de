//! `workshop.json`: the user's own missions, and how far they have come with generated ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::Date;

use super::calendar::seeds_back_from;
use super::document::{self, Document, DocumentError};

const VERSION: u64 = 1;
/// Enough for a day's puzzle, and an expedition's leg with those before and after it.
const MOST_MADE: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Workshop {
    version: u64,
    /// The text of each one's file, by an id that lasts as its title changes.
    pub missions: BTreeMap<String, String>,
    /// The id of the one that the editor opens on.
    pub last_edited: String,
    /// The stars won in each Daily puzzle, by its date as YYYYMMDD.
    pub daily_stars: BTreeMap<String, u8>,
    pub expedition: Option<Expedition>,
    pub best_expedition: Option<Expedition>,
    /// The id and the text of the latest generated missions, which would take seconds to make again.
    made: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expedition {
    pub seed: u64,
    /// The stars won on each leg so far. One that was skipped has none.
    pub legs: Vec<u8>,
}

impl Default for Workshop {
    fn default() -> Self {
        let (missions, last_edited, daily_stars, made) = Default::default();
        Self {
            version: VERSION,
            missions,
            last_edited,
            daily_stars,
            expedition: None,
            best_expedition: None,
            made,
        }
    }
}

impl Expedition {
    const SKIPS: usize = 3;

    pub(crate) fn stars(&self) -> u32 {
        self.legs.iter().copied().map(u32::from).sum()
    }

    pub(crate) fn skips_left(&self) -> usize {
        Self::SKIPS.saturating_sub(self.legs.iter().filter(|&&stars| stars == 0).count())
    }
}

impl Workshop {
    /// Saves an edit of the text `before`. If another window has changed that meanwhile, its version is kept too.
    pub(crate) fn keep_mission(&mut self, id: &str, before: &str, text: &str) {
        document::keep_edit(&mut self.missions, id, text, |stored| stored == before);
        self.last_edited = id.into();
    }

    pub(crate) fn made(&self, id: &str) -> Option<&str> {
        self.made.iter().find(|(kept, _)| kept == id).map(|(_, text)| text.as_str())
    }

    pub(crate) fn keep_made(&mut self, id: &str, text: &str) {
        self.made.retain(|(kept, _)| kept != id);
        self.made.insert(0, (id.into(), text.into()));
        self.made.truncate(MOST_MADE);
    }

    pub(crate) fn win_daily(&mut self, date: &str, stars: u8) {
        let best = self.daily_stars.entry(date.into()).or_default();
        *best = stars.max(*best);
    }

    /// For how many days in a row the puzzle has been won. Today's may still be to come.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let is_won = |seed: &u64| self.daily_stars.contains_key(&seed.to_string());
        let days = seeds_back_from(today).enumerate().filter(|(ago, seed)| *ago > 0 || is_won(seed));
        days.take_while(|(_, seed)| is_won(seed)).count()
    }

    /// Ends a leg of the expedition that has this seed, or betters its stars. With no stars, it is skipped.
    pub(crate) fn end_leg(&mut self, seed: u64, leg: usize, stars: u8) {
        let Some(expedition) = self.expedition.as_mut().filter(|under_way| under_way.seed == seed) else {
            return;
        };
        if leg == expedition.legs.len() {
            expedition.legs.push(0);
        }
        if let Some(best) = expedition.legs.get_mut(leg) {
            *best = stars.max(*best);
        }
        self.keep_if_best(self.expedition.clone());
    }

    fn keep_if_best(&mut self, other: Option<Expedition>) {
        let stars = |expedition: &Option<Expedition>| expedition.as_ref().map_or(0, Expedition::stars);
        if stars(&other) > stars(&self.best_expedition) {
            self.best_expedition = other;
        }
    }

    /// Takes in every mission that is not here, and each better result.
    pub(super) fn merge(&mut self, other: &Self) {
        document::merge_texts(&mut self.missions, &other.missions);
        if self.last_edited.is_empty() {
            self.last_edited.clone_from(&other.last_edited);
        }
        for (date, &stars) in &other.daily_stars {
            self.win_daily(date, stars);
        }
        let legs = |workshop: &Self| workshop.expedition.as_ref().map(|expedition| expedition.legs.len());
        if legs(other) > legs(self) {
            self.expedition.clone_from(&other.expedition);
        }
        self.keep_if_best(other.best_expedition.clone());
    }
}

impl Document for Workshop {
    const FILE_NAME: &str = "workshop.json";
    const LARGEST_BYTES: u64 = 8 << 20;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        document::parse_json(text, VERSION, warnings)
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("the workshop is plain data") + "\n"
    }
}
