use four_core::{
    Action, Block, Chart, Completion, Disc, Field, Figure, ListRow, Page, PageLink, PageName,
    PageSection, PageTab, TabIcon,
};

#[uniffi::remote(Enum)]
pub enum PageName {
    Play,
    Puzzles,
    Learn,
    Record,
    Help,
    Settings,
    About,
    Explore,
}

#[uniffi::remote(Record)]
pub struct PageTab {
    pub name: PageName,
    pub title: String,
    pub icon: TabIcon,
    pub is_selected: bool,
}

#[uniffi::remote(Enum)]
pub enum TabIcon {
    Play,
    Puzzles,
    Learn,
    Record,
}

#[uniffi::remote(Record)]
pub struct PageLink {
    pub name: PageName,
    pub title: String,
}

#[uniffi::remote(Record)]
pub struct Page {
    pub name: PageName,
    pub title: String,
    pub sections: Vec<PageSection>,
}

#[uniffi::remote(Record)]
pub struct PageSection {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
}

#[uniffi::remote(Enum)]
pub enum Block {
    Paragraph {
        text: String,
        is_quiet: bool,
    },
    Row {
        row: ListRow,
    },
    Card {
        row: ListRow,
        button: String,
    },
    Figures {
        figures: Vec<Figure>,
    },
    Bars {
        chart: Chart,
    },
    Toggle {
        label: String,
        detail: Option<String>,
        is_on: bool,
        action: Action,
    },
    FileButtons {
        export_label: String,
        import_label: String,
        file_name: String,
    },
    TextField {
        field: Field,
        label: String,
        placeholder: String,
        button: String,
        problem: Option<String>,
    },
    Notices,
}

#[uniffi::remote(Record)]
pub struct ListRow {
    pub title: String,
    pub detail: String,
    pub time: Option<i64>,
    pub solved: bool,
    pub board: Option<Vec<Disc>>,
    pub completion: Option<Completion>,
    pub action: Option<Action>,
}

#[uniffi::remote(Record)]
pub struct Completion {
    pub done: i32,
    pub total: i32,
}
