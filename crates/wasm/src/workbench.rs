//! The form and the edits that only the workbench needs, kept out of the element's script.

use bayes_scenario::{Edit, Json};
use bayes_text::Lang;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::convert::{self, to_js, told};
use crate::reuse;

#[wasm_bindgen(js_name = workbenchForm, unchecked_return_type = "import('../types.js').Group[]")]
pub fn workbench_form(scenario: &JsValue, groups: &JsValue, lang: &str) -> Result<Array, JsValue> {
    let (scenario, groups) = (told(convert::scenario(scenario), lang)?, told(convert::json(groups, "groups"), lang)?);
    let groups: Vec<&str> = groups.items().iter().filter_map(Json::as_str).collect();
    Ok(reuse::groups(scenario.workbench_form(&groups, Lang::from_tag(lang))))
}

/// The scenario after all of the edits.
#[wasm_bindgen(unchecked_return_type = "import('../types.js').Scenario")]
pub fn rebuilt(scenario: &JsValue, edits: &JsValue, lang: &str) -> Result<JsValue, JsValue> {
    let rebuild = || {
        let edits: Result<Vec<_>, _> = convert::json(edits, "edits")?.items().iter().map(Edit::from_json).collect();
        convert::scenario(scenario)?.rebuilt(&edits?)
    };
    told(rebuild(), lang).map(|scenario| to_js(scenario.json()))
}
