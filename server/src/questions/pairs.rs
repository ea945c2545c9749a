//! Pairs each question with the number below it. A line is told by what it holds, never by its
//! position, so a missing one does not shift the pairs after it.

use parlor_quiz::Question;
use parlor_shared::limits::QUESTION_CHARS;

use super::answer::{Answer, Marks};
use super::text::Line;
use super::{Reading, Reason, Skipped};

pub fn read(lines: &[Line], reading: &mut Reading) {
    let answers: Vec<_> = lines.iter().map(|line| Answer::parse(&line.text)).collect();
    let marks = Marks::shown_by(answers.iter().flatten());
    let mut doubtful = Vec::new();
    let mut in_heading = true;
    let mut rest = lines.iter().zip(answers).peekable();
    while let Some((line, answer)) = rest.next() {
        let mut skip =
            |line: &Line, reason| reading.skipped.push(Skipped { line: line.number, reason });
        if answer.is_some() {
            skip(line, Reason::NoQuestion);
            continue;
        }
        let Some((answer_line, Some(answer))) = rest.next_if(|(_, answer)| answer.is_some()) else {
            in_heading &= !line.text.contains('?');
            skip(line, if in_heading { Reason::Title } else { Reason::NoAnswer });
            continue;
        };
        in_heading = false;
        match answer.value(marks) {
            _ if line.text.chars().count() > QUESTION_CHARS => skip(line, Reason::TooLong),
            Err(reason) => skip(answer_line, reason),
            Ok(value) => {
                if answer.reads_two_ways() {
                    doubtful.push((answer_line.number, answer.written, value));
                }
                reading.questions.push(Question {
                    text: line.text.clone(),
                    answer: value,
                    unit: answer.unit,
                });
            }
        }
    }
    if let [(line, written, value), others @ ..] = &doubtful[..] {
        let others = match others.len() {
            0 => String::new(),
            count => format!(" Other answers read by the same rule: {count}."),
        };
        reading.notes.push(format!("On line {line}, “{written}” was read as {value}.{others}"));
    }
}
