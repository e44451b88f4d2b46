//! A shooting schedule that grows by one scene at a time.

use super::film::Film;
use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::beam::Dominance;
use search_core::subset::BitSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shoot {
    left: u64,
    /// The actors who have been in a scene, and are in one that is left.
    waiting: u64,
    pay: u64,
    /// What the scenes that are left cost if nobody waits.
    pay_to_come: u64,
}

impl Film {
    /// A scene that needs exactly the actors who are waiting. It is best shot at once.
    pub fn free_scene(&self, shoot: &Shoot) -> Option<usize> {
        let mut left = shoot.left.into_items();
        left.find(|&scene| self.scenes[scene].cast == shoot.waiting)
    }

    /// Whether another scene is left that contains this one's cast, and needs nobody new beyond it.
    /// Some best schedule shoots that one first.
    pub fn should_wait(&self, shoot: &Shoot, scene: usize) -> bool {
        let present = shoot.waiting | self.scenes[scene].cast;
        let mut larger = (shoot.left & self.scenes[scene].contained_in).into_items();
        larger.any(|other| self.scenes[other].cast.is_subset(&present))
    }
}

impl Branch for Film {
    type State = Shoot;
    type Choice = usize;

    fn root(&self) -> Shoot {
        Shoot {
            left: u64::full(self.scenes.len()),
            waiting: 0,
            pay: 0,
            pay_to_come: self.scenes.iter().map(|scene| scene.pay).sum(),
        }
    }

    fn choices(&self, &shoot: &Shoot) -> impl Iterator<Item = usize> + use<'_> {
        let worth_trying = |&scene: &usize| !self.should_wait(&shoot, scene);
        let scenes = match self.free_scene(&shoot) {
            Some(scene) => 1 << scene,
            None => u64::from_items(shoot.left.into_items().filter(worth_trying)),
        };
        scenes.into_items()
    }

    #[inline]
    fn child(&self, shoot: &Shoot, next: usize) -> Shoot {
        let scene = &self.scenes[next];
        let left = shoot.left & !(1 << next);
        let present = shoot.waiting | scene.cast;
        Shoot {
            left,
            waiting: present & self.cast_of(left),
            pay: shoot.pay + scene.days * self.daily_fee(present),
            pay_to_come: shoot.pay_to_come - scene.pay,
        }
    }

    fn is_solution(&self, shoot: &Shoot) -> bool {
        shoot.left == 0
    }
}

impl Optimize for Film {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, shoot: &Shoot) -> u64 {
        shoot.pay
    }

    fn bound(&self, shoot: &Shoot) -> Option<u64> {
        Some(shoot.pay + shoot.pay_to_come)
    }
}

// The scenes that are left decide who is waiting. So the lower pay so far wins.
impl Dominance for Film {
    type Key = u64;

    fn key(&self, shoot: &Shoot) -> u64 {
        shoot.left
    }
}
