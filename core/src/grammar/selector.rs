//! Label selectors as text (apimachinery `pkg/labels/selector.go`).

use crate::Error;
use crate::model::{Name, Operator, Requirement, Selector};

const SYMBOLS: [&str; 9] = ["==", "!=", "=", "!", "(", ")", ",", ">", "<"];
const NAME_RULE: &str = "at most 63 letters, digits, '-', '_' or '.', starting and ending with a letter or digit";

/// The empty string selects everything.
pub(crate) fn parse(text: &str) -> Result<Selector, Error> {
    let mut parser = Parser { rest: text };
    parser.selector().map_err(|problem| Error::new(format!("{text:?} is not a valid label selector: {problem}")))
}

pub(crate) fn is_label_key(key: &str) -> bool {
    let is_dns_label = |part: &str| is_word(part, "-") && !part.contains(|c: char| c.is_ascii_uppercase());
    let (prefix, name) = key.split_once('/').unwrap_or(("none", key));
    prefix.len() <= 253 && prefix.split('.').all(is_dns_label) && !name.is_empty() && is_label_value(name)
}

pub(crate) fn is_label_value(value: &str) -> bool {
    value.is_empty() || value.len() <= 63 && is_word(value, "-_.")
}

fn is_word(text: &str, inner: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric();
    text.starts_with(plain) && text.ends_with(plain) && text.chars().all(|c| plain(c) || inner.contains(c))
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn selector(&mut self) -> Result<Selector, String> {
        let mut requirements = Vec::new();
        while !self.peek().is_empty() {
            if !requirements.is_empty() {
                self.expect(",", "',' or the end")?;
            }
            requirements.push(self.requirement()?);
        }
        Ok(Selector(requirements))
    }

    fn requirement(&mut self) -> Result<Requirement, String> {
        let negated = self.eat("!");
        let key = self.word().ok_or_else(|| self.unexpected("a label key"))?;
        if !is_label_key(key) {
            return Err(format!("the key {key:?} must be an optional DNS name and '/', then {NAME_RULE}"));
        }
        let operator = match self.peek() {
            _ if negated => Operator::DoesNotExist,
            "" | "," => Operator::Exists,
            _ if self.eat("=") || self.eat("==") => Operator::In(vec![self.value()?]),
            _ if self.eat("!=") => Operator::NotIn(vec![self.value()?]),
            _ if self.eat("in") => Operator::In(self.values()?),
            _ if self.eat("notin") => Operator::NotIn(self.values()?),
            _ if self.eat(">") => Operator::Gt(self.number()?),
            _ if self.eat("<") => Operator::Lt(self.number()?),
            _ => return Err(self.unexpected("in, notin, =, ==, !=, > or <")),
        };
        Ok(Requirement { key: key.into(), operator })
    }

    fn values(&mut self) -> Result<Vec<Name>, String> {
        self.expect("(", "'('")?;
        let mut values = vec![self.value()?];
        while self.eat(",") {
            values.push(self.value()?);
        }
        self.expect(")", "',' or ')'")?;
        Ok(values)
    }

    fn value(&mut self) -> Result<Name, String> {
        let value = self.word().unwrap_or_default();
        if is_label_value(value) { Ok(value.into()) } else { Err(format!("the value {value:?} must be {NAME_RULE}")) }
    }

    fn number(&mut self) -> Result<i64, String> {
        self.value()?.parse().map_err(|_| "after > or <, the value must be an integer".into())
    }

    fn word(&mut self) -> Option<&'a str> {
        let token = self.peek();
        (!token.is_empty() && !SYMBOLS.contains(&token) && self.eat(token)).then_some(token)
    }

    fn expect(&mut self, token: &str, expected: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn unexpected(&self, expected: &str) -> String {
        match self.peek() {
            "" => format!("it ends where {expected} should follow"),
            found => format!("found '{found}', expected {expected}"),
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.rest = &self.rest.trim_start()[token.len()..];
        }
        found
    }

    /// The next symbol or word; empty at the end.
    fn peek(&self) -> &'a str {
        let rest = self.rest.trim_start();
        let word = || rest.split(|c: char| c.is_whitespace() || "=!(),><".contains(c)).next().unwrap_or_default();
        SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol)).unwrap_or_else(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_read() {
        for (text, normal) in [
            (" ", ""),
            ("a==b, c != d", "a=b,c!=d"),
            ("example.com/tier in (web, db),x notin(a,b)", "example.com/tier in (web,db),x notin (a,b)"),
            ("a,!b,c>5,d<7", "a,!b,c>5,d<7"),
            ("a=,b!=", "a=,b!="),
            ("a in ()", "a="),
            ("a in (x,)", "a in (x,)"),
            ("in in (in,notin)", "in in (in,notin)"),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), normal);
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (text, problem) in [
            (",a", "found ',', expected a label key"),
            ("a,", "it ends where a label key should follow"),
            ("!a=b", "found '=', expected ',' or the end"),
            ("a IN (b)", "found 'IN'"),
            ("a in (b", "it ends where ',' or ')' should follow"),
            ("a=b c=d", "found 'c'"),
            ("a>x", "must be an integer"),
            ("app:web", r#"the key "app:web""#),
            ("Example.com/a", "the key"),
            ("a=web*", r#"the value "web*""#),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(problem), "{message}");
        }
    }
}
