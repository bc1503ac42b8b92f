//! The solver's thread. It works on one question, and the newest request wins.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use super::event::Event;
use crate::{
    app::{message::Message, session::Question},
    solver::Budget,
};

/// It uses one core, so that another is free for the keys. It is never joined: quitting does not wait.
pub struct Worker {
    questions: Sender<(Question, Budget)>,
    /// The budget of the question in hand, by which that is cancelled.
    current: Budget,
}

impl Worker {
    pub fn start(events: Sender<Event>) -> Self {
        let (questions, inbox) = mpsc::channel::<(Question, Budget)>();
        thread::spawn(move || {
            for (question, budget) in inbox {
                if !budget.is_cancelled()
                    && let Some(answer) = question.answer(&budget)
                {
                    let message = Message::Answer(Box::new((question, answer)));
                    let _ = events.send(Event::Message(message));
                }
            }
        });
        Self {
            questions,
            current: Budget::unlimited(),
        }
    }

    /// Cancels the question in hand, and starts on `question` if there is one.
    pub fn ask(&mut self, question: Option<Question>) {
        self.current.cancel();
        self.current = Budget::unlimited();
        if let Some(question) = question {
            let _ = self.questions.send((question, self.current.clone()));
        }
    }
}
