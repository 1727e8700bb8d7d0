//! The order in which listed matches are shown, and the choice that "Quick match" makes.

use std::cmp::Ordering;
use std::time::Duration;

use tallyho_sim::named_enum;

use super::ListedMatch;

/// To "Quick match", each person in a match is worth this much more ping, up to a lively match.
const WORTH_OF_A_PERSON: Duration = Duration::from_millis(10);
const LIVELY_PEOPLE: u16 = 8;

named_enum! {
    Column {
        Name = "Name",
        Mode = "Mode",
        World = "World",
        People = "People",
        Ping = "Ping",
        Lock = "Lock",
    }
}

impl Column {
    /// What a player most likely looks for comes first: many people, a short ping, no password.
    fn compare(self, one: &ListedMatch, other: &ListedMatch) -> Ordering {
        let by_text = |text: fn(&ListedMatch) -> &String| {
            text(one).to_lowercase().cmp(&text(other).to_lowercase())
        };
        let ping = |listed: &ListedMatch| listed.ping.unwrap_or(Duration::MAX);
        match self {
            Column::Name => by_text(|listed| &listed.summary.name),
            Column::Mode => by_text(|listed| &listed.summary.mode_title),
            Column::World => by_text(|listed| &listed.summary.world),
            Column::People => other.summary.people.cmp(&one.summary.people),
            Column::Ping => ping(one).cmp(&ping(other)),
            Column::Lock => one.summary.needs_password.cmp(&other.summary.needs_password),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub listed: ListedMatch,
    /// It has left the list, and only holds its row's place.
    pub is_gone: bool,
}

/// Rows do not move when the list is refreshed, or a player would click on one match and join another.
/// They are sorted when the player asks, and new matches go at the end.
pub struct Rows {
    rows: Vec<Row>,
    column: Column,
    is_reversed: bool,
}

impl Default for Rows {
    fn default() -> Rows {
        Rows { rows: Vec::new(), column: Column::People, is_reversed: false }
    }
}

impl Rows {
    pub fn all(&self) -> &[Row] {
        &self.rows
    }

    /// The column that was last sorted by, and whether in reverse.
    pub fn order(&self) -> (Column, bool) {
        (self.column, self.is_reversed)
    }

    /// While the player `is_pointing` at a row, not even a match that has ended gives up its place.
    pub fn update(&mut self, mut matches: Vec<ListedMatch>, is_pointing: bool) {
        for row in &mut self.rows {
            let index =
                matches.iter().position(|listed| listed.invitation == row.listed.invitation);
            row.is_gone = index.is_none();
            if let Some(index) = index {
                row.listed = matches.swap_remove(index);
            }
        }
        self.rows.retain(|row| is_pointing || !row.is_gone);
        matches.sort_by(|one, other| self.compare(one, other));
        self.rows.extend(matches.into_iter().map(|listed| Row { listed, is_gone: false }));
    }

    /// Sorts by the column. If the rows are already in that order, it reverses them.
    pub fn sort_by(&mut self, column: Column) {
        let is_sorted =
            self.rows.is_sorted_by(|one, other| self.compare(&one.listed, &other.listed).is_le());
        self.is_reversed =
            if column == self.column { self.is_reversed != is_sorted } else { false };
        self.column = column;
        let mut rows = std::mem::take(&mut self.rows);
        rows.sort_by(|one, other| self.compare(&one.listed, &other.listed));
        self.rows = rows;
    }

    /// Matches of another version come last, whatever the column.
    fn compare(&self, one: &ListedMatch, other: &ListedMatch) -> Ordering {
        let by_column = self.column.compare(one, other);
        let by_column = if self.is_reversed { by_column.reverse() } else { by_column };
        let by_version = other.is_same_version().cmp(&one.is_same_version());
        by_version.then(by_column).then_with(|| Column::Name.compare(one, other))
    }
}

/// The best match that anyone can join at once. One with people always beats one without.
pub fn quick_match<'a>(matches: impl Iterator<Item = &'a ListedMatch>) -> Option<&'a ListedMatch> {
    let rank = |listed: &ListedMatch| {
        let summary = &listed.summary;
        let is_open = listed.is_same_version()
            && !summary.needs_password
            && summary.people < summary.max_pilots;
        let missing_people = LIVELY_PEOPLE.saturating_sub(summary.people);
        let cost = listed.ping? + WORTH_OF_A_PERSON * missing_people.into();
        is_open.then_some((summary.people == 0, cost))
    };
    let ranked = matches.filter_map(|listed| Some((rank(listed)?, listed)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, listed)| listed)
}

#[cfg(test)]
mod tests {
    use tallyho_protocol::directory::MatchSummary;

    use super::*;

    fn listed(name: &str, people: u16, ping_ms: u64) -> ListedMatch {
        let summary = MatchSummary {
            protocol: tallyho_protocol::VERSION,
            name: name.to_owned(),
            mode: "ffa".to_owned(),
            mode_title: "Free for all".to_owned(),
            world: "moon".to_owned(),
            people,
            max_pilots: 16,
            needs_password: false,
        };
        let ping = Some(Duration::from_millis(ping_ms));
        ListedMatch { summary, ping, invitation: name.parse().unwrap() }
    }

    fn names(rows: &Rows) -> String {
        let name =
            |row: &Row| if row.is_gone { "-".to_owned() } else { row.listed.summary.name.clone() };
        rows.all().iter().map(name).collect()
    }

    #[test]
    fn no_row_moves_under_the_pointer_however_the_list_changes() {
        let mut rows = Rows::default();
        rows.update(vec![listed("a", 1, 30), listed("b", 5, 20), listed("c", 3, 10)], false);
        assert_eq!(names(&rows), "bca");
        let later = || vec![listed("d", 9, 40), listed("a", 7, 30), listed("c", 3, 10)];
        rows.update(later(), true);
        assert_eq!(names(&rows), "-cad");
        rows.update(later(), false);
        assert_eq!(names(&rows), "cad");
        assert_eq!(rows.all()[1].listed.summary.people, 7);
    }

    #[test]
    fn a_heading_first_brings_its_order_up_to_date_and_then_reverses_it() {
        let mut rows = Rows::default();
        rows.update(vec![listed("a", 1, 10), listed("b", 2, 30)], false);
        rows.update(vec![listed("a", 3, 10), listed("b", 2, 30), listed("c", 0, 20)], false);
        for (column, order) in [
            (Column::People, "abc"),
            (Column::People, "cba"),
            (Column::Ping, "acb"),
            (Column::Ping, "bca"),
        ] {
            rows.sort_by(column);
            assert_eq!(names(&rows), order);
        }
    }

    #[test]
    fn quick_match_takes_a_near_match_with_people_that_anyone_can_join() {
        let changed = |name, change: fn(&mut ListedMatch)| {
            let mut listed = listed(name, 8, 1);
            change(&mut listed);
            listed
        };
        let mut matches = vec![
            changed("locked", |listed| listed.summary.needs_password = true),
            changed("full", |listed| listed.summary.people = 16),
            changed("newer", |listed| listed.summary.protocol += 1),
            changed("silent", |listed| listed.ping = None),
            listed("empty", 0, 5),
            listed("far", 15, 250),
            listed("lonely", 1, 20),
            listed("lively", 6, 40),
        ];
        for best in ["lively", "lonely", "far", "empty"] {
            assert_eq!(quick_match(matches.iter()).unwrap().summary.name, best);
            matches.pop();
        }
        assert_eq!(quick_match(matches.iter()), None);
    }
}
