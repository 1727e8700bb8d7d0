//! Prints figures as Markdown, and remembers whether any missed its bound.

use std::process::ExitCode;

#[derive(Clone, Copy)]
pub enum Bound {
    AtMost(f64),
    AtLeast(f64),
    None,
}

pub struct Table {
    /// The load's name, until its first row has been printed.
    load: String,
    missed: bool,
}

impl Table {
    pub fn begin() -> Table {
        println!("| Load | Measure | Figure | Bound |\n|---|---|---|---|");
        Table { load: String::new(), missed: false }
    }

    /// Names the rows that follow.
    pub fn load(&mut self, name: &str) {
        name.clone_into(&mut self.load);
    }

    pub fn row(&mut self, measure: &str, figure: f64, decimals: usize, bound: Bound) {
        let (bound_text, is_met) = match bound {
            Bound::AtMost(most) => (format!("≤ {most}"), figure <= most),
            Bound::AtLeast(least) => (format!("≥ {least}"), figure >= least),
            Bound::None => (String::new(), true),
        };
        self.missed |= !is_met;
        let load = std::mem::take(&mut self.load);
        let verdict = if is_met { "" } else { ", MISSED" };
        println!("| {load} | {measure} | {figure:.decimals$} | {bound_text}{verdict} |");
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
