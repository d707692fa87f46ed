use drainplan_core::plan::{decode, read_hostfile};
use proptest::prelude::*;

use super::*;

fn read(text: &str) -> String {
    let known = cluster(&[nodes("aaa")]).nodes();
    read_hostfile(text, &known).map_or_else(|error| error.to_string(), |names| names.join(" "))
}

#[test]
fn a_hostfile_as_typed_reads_like_a_clean_one() {
    for text in [
        "n3\nn1\n",
        "N3\nN1",
        "n3 slots=4\n\tn1\tslots=2 max_slots=8\n",
        "# tonight\nn3 # first\n  # n2\nn1#last\n",
        "\n\nn3\n   \n\nn1\n\n",
        "\u{feff}N3 slots=4\r\nn1\r\n",
        "n3\rn1\r",
        "n3\u{a0}slots=4\nn1\nN3\n",
    ] {
        assert_eq!(read(text), "n3 n1", "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}N3\r\nn1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&decode(&utf16)), "n3 n1");
}

#[test]
fn an_unknown_node_is_named_with_its_line() {
    assert_eq!(
        read("n1\r\n\r\nN2x slots=4\r\n"),
        r#"line 3 of the hostfile: node "N2x" is not in the input; did you mean n2?"#
    );
    assert!(read(&"database\n".repeat(7)).ends_with("\nand 2 more lines"));
    assert_eq!(read("# nothing yet\n"), "the hostfile names no node");
}

proptest! {
    #[test]
    fn no_hostfile_panics(text in r"([nN][0-4]|[ #\t\r\n]|\PC){0,30}") {
        read(&text);
    }
}
