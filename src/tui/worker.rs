//! The solver's thread. It works on one question, and the newest request wins.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use super::Event;
use crate::{
    app::{Message, Question},
    solver::Budget,
};

/// It uses one core, so that another is free for the keys. It is never joined: quitting does not wait.
pub struct Worker {
    questions: Sender<(Question, Budget)>,
    current: Budget,
}

impl Worker {
    pub fn start(events: Sender<Event>) -> Self {
        let (questions, inbox) = mpsc::channel::<(Question, Budget)>();
        thread::spawn(move || {
            for (question, budget) in inbox
                .into_iter()
                .filter(|(_, budget)| !budget.is_cancelled())
            {
                if let Some(answer) = question.answer(&budget) {
                    let _ = events.send(Event::Message(Message::Answer(Box::new((
                        question, answer,
                    )))));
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
        std::mem::take(&mut self.current).cancel();
        if let Some(question) = question {
            let _ = self.questions.send((question, self.current.clone()));
        }
    }
}
