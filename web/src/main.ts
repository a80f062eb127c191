import { speakIt } from "./page/language";
import { openPage } from "./page/open";
import { remote } from "./steps/remote";

const data = document.getElementById("lesson-data");
if (document.getElementById("language")) speakIt();
if (data) void openPage(data.textContent.trim());
else Object.assign(globalThis, { lessonRun: remote });
