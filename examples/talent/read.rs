//! Reads a title, the numbers of scenes and of actors, a line for each actor, and the scenes' days.

use super::film::{Film, MOST_ACTORS, MOST_SCENES};
use problems::input::{InputError, Tokens};

// With these limits, no sum overflows.
const HIGHEST_FEE: u64 = 1_000_000_000;
const MOST_DAYS: u64 = 1_000_000;

pub fn film(text: &str) -> Result<Film, InputError> {
    let text = text.replace([',', ';'], " ");
    let mut tokens = Tokens::new(&text);
    tokens.word("a title")?;
    tokens.skip_line();
    let scenes = tokens.number("the number of scenes, after the title", 1..=MOST_SCENES)?;
    let actors = tokens.number("the number of actors, after the title", 1..=MOST_ACTORS)?;

    let mut script = vec![(0, 0); scenes];
    let mut fees = Vec::new();
    let shape = format!("an actor has {scenes} marks and a fee");
    for actor in 0..actors {
        for (scene, (cast, _)) in script.iter_mut().enumerate() {
            *cast |= tokens.number::<u64>("an actor's mark for a scene", 0..=1)? << actor;
            if tokens.rest_of_line().is_empty() {
                let found = scene + 1;
                return Err(tokens.error(format!("{shape}, but this line ends after {found}")));
            }
        }
        fees.push(tokens.number("the daily fee", 0..=HIGHEST_FEE)?);
        if !tokens.rest_of_line().is_empty() {
            return Err(tokens.error(format!("{shape}, but this line has more")));
        }
    }
    for (scene, (_, days)) in (1..).zip(&mut script) {
        *days = tokens.number(format_args!("the days of scene {scene}"), 0..=MOST_DAYS)?;
    }
    tokens.end()?;
    Ok(Film::new(&script, &fees))
}
