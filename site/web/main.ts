// The one script of every page of a site that has no games.

import { enhancePage, pageLoaded } from "./page";
import { findServer } from "./server";

enhancePage([]);
void pageLoaded.then(findServer); // for the operator's lines
