//! The keys and commands that work in every mode.

use super::{
    App,
    input::{Keymap, keys},
    modes::Progress,
    nav::{AppCommand, Command, Departure},
    pages::{
        Action, ActionResult, CalendarPage, CommandList, GameIdPage, HelpPage, LargeIdPage, Menu,
        MenuItem, Page, PageResult, RecordsPage, RecordsSection, ReviewPage, SettingsPage,
        SharePage, SolutionPage, Submenu, WorksheetPage,
    },
    session::Notice,
    start::{RoundChoice, Start},
};
use crate::{game::Limit, record::Record, solver::PuzzleSearch, store::Request, text::Language};

impl App {
    pub(super) fn common_keymap(&self) -> Keymap<AppCommand> {
        let session = &self.session;
        let has_page = self.page().is_some();
        let mut keymap = Keymap::new();
        if let Some(page) = self.share_page() {
            let is_result = matches!(page, SharePage::Result(_));
            keymap.bind(keys::SHARE.shown_if(is_result), AppCommand::Share);
        }
        if !has_page {
            self.bind_keys_of_any_game(&mut keymap);
        }
        if matches!(self.page(), None | Some(Page::Settings(_))) {
            match self.nav.fresh_game_on_offer(&self.session) {
                Some(command) => keymap.bind(keys::FRESH, command),
                None => keymap.refuse(keys::FRESH, Language::when_outdated),
            }
        }
        keymap.bind_if(
            session.is_projected(),
            keys::BLANK,
            AppCommand::Blank,
            Language::when_projected,
        );
        keymap.bind_if(
            !session.needs_projector,
            keys::PROJECTOR,
            AppCommand::ToggleProjector,
            Language::when_not_in_lesson,
        );
        let is_in_menu = matches!(self.page(), Some(Page::Menu(_)));
        keymap.bind(
            keys::LANGUAGE.shown_if(is_in_menu),
            AppCommand::NextLanguage,
        );
        keymap.bind(
            keys::COMMANDS.shown_if(!has_page && session.lang.has_input_method()),
            AppCommand::OpenCommandList,
        );
        keymap.bind(keys::QUIT, AppCommand::Depart(Departure::Quit));
        keymap
    }

    fn bind_keys_of_any_game(&self, keymap: &mut Keymap<AppCommand>) {
        let front = self.nav.front();
        let is_over = front.progress() == Progress::Over;
        let has_id = front.board().is_some_and(|board| board.id.is_some());
        keymap.bind(
            keys::STATS.shown_if(is_over),
            AppCommand::OpenRecords(RecordsSection::Statistics),
        );
        keymap.bind(keys::MENU, AppCommand::OpenMenu);
        keymap.bind(keys::CLICKER_DOWN, AppCommand::OpenMenu);
        keymap.bind(keys::CLICKER_UP, AppCommand::OpenMenu);
        if front.can_be_left(self.nav.modes.has_game_beneath()) {
            keymap.bind(keys::LEAVE, AppCommand::Depart(Departure::Leave));
        } else {
            let clear = if is_over {
                keys::CLEAR.unlisted()
            } else {
                keys::CLEAR
            };
            keymap.bind(clear, AppCommand::Dismiss);
        }
        keymap.bind(keys::REVIEW.help_only(), AppCommand::ReviewLastRound);
        keymap.bind_if(has_id, keys::SHOW_ID, AppCommand::ShowId, Language::when_id);
        keymap.bind(keys::HELP, AppCommand::OpenHelp);
        for shortcut in keys::OF_SOME_GAMES {
            keymap.refuse(shortcut, Language::not_in_this_game);
        }
    }

    pub(super) fn run_common(&mut self, command: AppCommand) -> ActionResult<Command> {
        match command {
            AppCommand::OpenMenu => {
                self.session.read_settings();
                self.session.waiting = self.nav.modes.waiting();
                self.session.tell_store(Request::ListWaiting);
                let items = MenuItem::main(self.session.today);
                let mut menu = Menu::new(Language::menu_title, items);
                if self.session.uses_clicker {
                    // It opens on the way back, so that a second press of either key starts nothing.
                    menu.selected = menu.items.len();
                }
                return Ok(self.open_menu(menu));
            }
            AppCommand::Choose(item) => return Ok(self.choose(item)),
            AppCommand::Start(game) => self.nav.start(game, &mut self.session),
            AppCommand::StartFreshRound => self.nav.start_fresh_round(&mut self.session),
            AppCommand::Depart(departure) => self.nav.depart(departure, &mut self.session),
            AppCommand::DepartAnyway(departure) => {
                self.nav.depart_anyway(departure, &mut self.session)
            }
            AppCommand::ReviewLastRound => {
                let history = self
                    .session
                    .history
                    .as_ref()
                    .ok_or(Notice::Plain(Language::still_reading))?;
                let page = history.last().and_then(ReviewPage::new);
                let page = page.ok_or(Notice::Plain(Language::nothing_to_review))?;
                return Ok(Action::review(page, retry));
            }
            AppCommand::ReviewPastRound(record) => {
                if let Some(mut page) = ReviewPage::new(*record) {
                    page.takes_enter = false;
                    return Ok(Action::review(page, retry));
                }
            }
            AppCommand::ShowSolution(id) => {
                return Ok(Action::show(Page::Solution(SolutionPage::Making(
                    PuzzleSearch::of(id),
                ))));
            }
            AppCommand::OpenRecords(section) => return Ok(self.records(section)),
            AppCommand::OpenHelp => {
                let front = self.nav.front();
                let limit = front.limit().unwrap_or(Limit::UNLIMITED);
                let id = front.board().and_then(|board| board.id);
                let page = HelpPage::new(front.rules(), limit, id, self.keymap().shortcuts());
                return Ok(Action::show(Page::Help(page)));
            }
            AppCommand::OpenCommandList => return self.command_list(),
            AppCommand::ShowId => {
                if let Some(id) = self.nav.front().board().and_then(|board| board.id) {
                    return Ok(Action::show(Page::LargeId(LargeIdPage { id })));
                }
            }
            AppCommand::Share => {
                if let Some(page) = self.share_page() {
                    return Ok(Action::show(Page::Share(page)));
                }
            }
            AppCommand::ToggleProjector => self.session.toggle_projector(),
            AppCommand::NextLanguage => self.session.lang = self.session.lang.next(),
            AppCommand::Blank => self.is_blank = true,
            AppCommand::Dismiss => {}
        }
        Ok(Action::None)
    }

    /// Returns the page that shares what is on the screen, if anything there can be shared.
    fn share_page(&self) -> Option<SharePage> {
        if let Some(page) = self.page() {
            return page.logic().result(&self.session).map(SharePage::Result);
        }
        let front = self.nav.front();
        match front.result() {
            Some(finished) => Some(SharePage::Result(finished)),
            None => front.board()?.id.map(SharePage::Id),
        }
    }

    fn choose(&mut self, item: MenuItem) -> Action<Command> {
        if !item.opens_another_list() {
            self.nav.pages.clear();
        }
        match item {
            MenuItem::Play(game) => Action::Start(game),
            MenuItem::Submenu(submenu) => {
                let mut menu = Menu::new(submenu.title(), submenu.items(&self.session.waiting));
                menu.date = submenu.date();
                self.open_menu(menu)
            }
            MenuItem::Calendar => {
                let page = CalendarPage {
                    selected: self.session.today,
                };
                Action::open(Page::Calendar(page), from_the_past)
            }
            MenuItem::SetSecret => {
                let rules = self.session.config.rules;
                Action::ask_secret(rules, move |secret| {
                    start(Start::Round(RoundChoice::Secret(rules, secret)))
                })
            }
            MenuItem::TypeId => {
                let today = self.session.today;
                Action::open(
                    Page::GameId(GameIdPage::default()),
                    move |result| match result {
                        PageResult::Id(id) => Some(start(Start::of_id(id, today))),
                        _ => None,
                    },
                )
            }
            MenuItem::Projector => {
                self.session.toggle_projector();
                Action::None
            }
            MenuItem::Print(paper) => {
                Action::show(Page::Worksheet(WorksheetPage::new(paper, &self.session)))
            }
            MenuItem::Back => Action::None,
            MenuItem::PastRounds => self.records(RecordsSection::Rounds),
            MenuItem::Settings => Action::show(Page::Settings(SettingsPage::default())),
        }
    }

    fn open_menu(&self, mut menu: Menu) -> Action<Command> {
        if self.session.uses_clicker {
            menu.items.push(MenuItem::Back);
        }
        Action::menu(menu, |item| Command::App(AppCommand::Choose(item)))
    }

    fn records(&mut self, section: RecordsSection) -> Action<Command> {
        self.session.reload_history();
        let page = RecordsPage::new(self.nav.front().rules(), section);
        Action::open(Page::Records(page), from_the_past)
    }

    /// Opens the list of the letters that work now. Choosing one gives its command.
    fn command_list(&self) -> ActionResult<Command> {
        let keymap = self.keymap();
        let mut letters: Vec<_> = keymap
            .listed()
            .filter(|binding| binding.shortcut.is_letter())
            .collect();
        if letters.is_empty() {
            return Err(Notice::Plain(Language::when_listing));
        }
        // The menu leads to everything else, so it comes first.
        letters.sort_by_key(|binding| binding.shortcut.keys != keys::MENU.keys);
        let shortcuts = letters.iter().map(|binding| binding.shortcut).collect();
        let commands: Vec<Command> = letters
            .iter()
            .map(|binding| binding.command.clone())
            .collect();
        let page = Page::Commands(CommandList::new(shortcuts));
        Ok(Action::open(page, move |result| match result {
            PageResult::Row(row) => commands.get(row).cloned(),
            _ => None,
        }))
    }
}

fn start(start: Start) -> Command {
    Command::App(AppCommand::Start(start))
}

fn retry(record: Box<Record>) -> Command {
    start(Start::Round(RoundChoice::Retry(record)))
}

/// Opens the day, round or puzzle that was chosen from the calendar or the records.
fn from_the_past(result: PageResult) -> Option<Command> {
    let command = match result {
        PageResult::Day(date) => AppCommand::Choose(MenuItem::Submenu(Submenu::Day(date))),
        PageResult::Round(record) => AppCommand::ReviewPastRound(record),
        PageResult::Puzzle(id) => AppCommand::ShowSolution(id),
        _ => return None,
    };
    Some(Command::App(command))
}
