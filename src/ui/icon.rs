//! Line icons on a 16-unit grid. They decorate; the control around one has the name.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Glyph {
    Arrow,
    Close,
    Copy,
    Download,
    File,
    Folder,
    Link,
    Lock,
    Minus,
    Next,
    Pause,
    Play,
    Plus,
    Previous,
    Search,
    Theme,
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let path = match glyph {
        Glyph::Arrow => "M3 8h10M9 4l4 4-4 4",
        Glyph::Close => "M4 4l8 8M12 4l-8 8",
        Glyph::Copy => "M6 6h7.5v7.5H6zM10 6V2.5H2.5V10H6",
        Glyph::Download => "M8 2.5V10M5 7.5l3 3 3-3M3 13.5h10",
        Glyph::File => "M3.5 2h6l3 3v9h-9zM9 2v3.5h3.5",
        Glyph::Folder => "M2 3.5h4L7.5 5H14v8H2z",
        Glyph::Link => "M6.5 9.5l3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",
        Glyph::Lock => "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
        Glyph::Minus => "M3 8h10",
        Glyph::Next => "M4 4l6 4-6 4zM12 4v8",
        Glyph::Pause => "M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z",
        Glyph::Play => "M5.5 3.5l7 4.5-7 4.5z",
        Glyph::Plus => "M8 3v10M3 8h10",
        Glyph::Previous => "M12 4L6 8l6 4zM4 4v8",
        Glyph::Search => "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3",
        Glyph::Theme => "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zv12M10 3v10M12 4v8",
    };
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg> }
}
