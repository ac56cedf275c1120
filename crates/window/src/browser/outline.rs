//! A canvas is blank to a screen reader, so its texts and buttons are repeated as unseen elements.

use eframe::egui::Event;
use eframe::egui::accesskit::{Action, ActionRequest, NodeId, Rect, Role, TreeId, TreeUpdate};
use tanchishe_text::Lang;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    fn clearOutline(title: &str, lang: &str);
    fn addToOutline(text: &str, is_button: bool, has_focus: bool, edges: &[f64]);
}

#[derive(PartialEq)]
struct Item {
    id: NodeId,
    text: String,
    is_button: bool,
    has_focus: bool,
    area: Rect,
}

#[derive(Default)]
pub struct Outline(Vec<Item>);

impl Outline {
    /// What tells egui that a screen reader has pressed the element with this index.
    pub fn press(&self, index: usize) -> Option<Event> {
        Some(Event::AccessKitActionRequest(ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: self.0.get(index)?.id,
            data: None,
        }))
    }

    pub fn update(&mut self, tree: &TreeUpdate, lang: Lang) {
        let items = tree.nodes.iter().filter_map(|(id, node)| {
            let words: Vec<&str> = node.label().into_iter().chain(node.value()).collect();
            Some(Item {
                id: *id,
                text: Some(words.join(" ")).filter(|text| !text.is_empty())?,
                is_button: node.role() == Role::Button,
                has_focus: *id == tree.focus,
                area: node.bounds()?,
            })
        });
        let mut items: Vec<Item> = items.collect();
        items.sort_by_key(|item| (item.area.y0 as i32, item.area.x0 as i32));
        if items == self.0 {
            return;
        }
        clearOutline(&lang.text("game-name"), lang.tag());
        for Item { text, is_button, has_focus, area, .. } in &items {
            addToOutline(text, *is_button, *has_focus, &[area.x0, area.y0, area.x1, area.y1]);
        }
        self.0 = items;
    }
}
