//! Carries text and bytes between the npm package and the study layer's calls.

use pentad::bindings::calls::{self, Call, Input, Options};
use pentad::engine::Stop;
use std::path::Path;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Moves, a file, or a game's snapshot.
    #[wasm_bindgen(
        typescript_type = "{ moves?: string; name?: string; bytes?: Uint8Array; snapshot?: string }"
    )]
    pub type Given;

    #[wasm_bindgen(method, getter)]
    fn moves(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Given) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn snapshot(this: &Given) -> Option<String>;
}

impl Given {
    fn input(&self) -> anyhow::Result<Input> {
        Ok(match (self.snapshot(), self.bytes()) {
            (Some(snapshot), _) => Input::Game(calls::Game::restore(&snapshot)?.into()),
            (_, Some(bytes)) => Input::File { name: self.name().unwrap_or_default().into(), bytes },
            _ => Input::Moves(self.moves().unwrap_or_default()),
        })
    }
}

/// Throws an error with its causes as its message.
fn throwing<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&format!("{error:#}")))
}

/// Each call fills the parts that it has.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Reply {
    pub json: String,
    pub warnings: Vec<String>,
    pub file: Option<Vec<u8>>,
    pub games: Vec<Game>,
    pub value: Option<Vec<f32>>,
    pub policy: Option<Vec<f32>>,
}

#[wasm_bindgen]
pub struct Engine(calls::Engine);

#[wasm_bindgen]
impl Engine {
    /// With options a player, and without them an engine that forgets each call.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<String>) -> Result<Self, JsError> {
        throwing(|| match options {
            Some(options) => calls::Engine::player(Options::new(&options)?).map(Self),
            None => Ok(Self(calls::Engine::forgetful())),
        })
    }

    pub fn call(
        &mut self,
        name: String,
        position: &Given,
        options: &str,
    ) -> Result<Reply, JsError> {
        throwing(|| {
            let call = Call { name, input: position.input()?, options: Options::new(options)? };
            let calls::Reply { json, warnings, file } = self.0.run(call, &Stop::new())?;
            Ok(Reply { json: json.to_string(), warnings, file, ..Reply::default() })
        })
    }

    pub fn evaluate(&mut self, positions: Vec<Given>, options: &str) -> Result<Reply, JsError> {
        throwing(|| {
            let inputs = positions.iter().map(Given::input).collect::<Result<_, _>>()?;
            let (all, warnings) = self.0.evaluate(inputs, Options::new(options)?, &Stop::new())?;
            let (width, height) = (all.size.width(), all.size.height());
            let json = serde_json::json!({ "width": width, "height": height }).to_string();
            let (value, policy) = (Some(all.values), Some(all.policies));
            Ok(Reply { json, warnings, value, policy, ..Reply::default() })
        })
    }
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Game(calls::Game);

#[wasm_bindgen]
impl Game {
    pub fn play(&mut self, name: &str) -> Result<(), JsError> {
        throwing(|| self.0.play(name))
    }

    pub fn undo(&mut self) -> Result<String, JsError> {
        throwing(|| self.0.undo())
    }

    pub fn point(&self, name: &str) -> Result<Vec<u8>, JsError> {
        throwing(|| self.0.point(name).map(|(x, y)| vec![x, y]))
    }

    pub fn field(&self, name: &str) -> String {
        self.0.field(name).to_string()
    }

    pub fn set_players(&mut self, black: String, white: String) {
        self.0.players = [black, white];
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn snapshot(&self) -> Result<String, JsError> {
        throwing(|| self.0.snapshot())
    }
}

#[wasm_bindgen]
pub fn read(position: &Given, options: &str) -> Result<Reply, JsError> {
    throwing(|| {
        let (game, warnings) = calls::read(position.input()?, Options::new(options)?)?;
        Ok(Reply { games: vec![Game(game)], warnings, ..Reply::default() })
    })
}

#[wasm_bindgen]
pub fn read_all(file: &Given, options: &str) -> Result<Reply, JsError> {
    throwing(|| {
        let (games, warnings) =
            calls::read_all(file.input()?, Options::new(options)?, &Stop::new())?;
        Ok(Reply { games: games.into_iter().map(Game).collect(), warnings, ..Reply::default() })
    })
}

/// It uses up the `games`.
#[wasm_bindgen]
pub fn write(name: &str, games: Vec<Game>, options: &str) -> Result<Reply, JsError> {
    throwing(|| {
        let games: Vec<_> = games.into_iter().map(|game| game.0).collect();
        let (bytes, warnings) = calls::write(Path::new(name), &games, Options::new(options)?)?;
        Ok(Reply { file: Some(bytes), warnings, ..Reply::default() })
    })
}
