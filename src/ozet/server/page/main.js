// The views show the store's state and call its actions.

import { subscribe } from "./store.js";
import * as approvals from "./views/approvals.js";
import * as article from "./views/article.js";
import * as bulletin from "./views/bulletin.js";
import * as controls from "./views/controls.js";
import * as input from "./views/input.js";
import * as status from "./views/status.js";
import * as summary from "./views/summary.js";
import * as table from "./views/table.js";
import { wordsIn } from "./words.js";

const VIEWS = [input, controls, article, summary, bulletin, approvals, table, status];

subscribe((state) => {
  for (const view of VIEWS) view.show(state, wordsIn(state.language));
});
