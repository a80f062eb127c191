import { showCourse } from "./page/course/contents";
import { offerThemes } from "./page/desk/theme";
import { openPage } from "./page/open";
import { loadTheRest } from "./page/reading/article";
import { speakIt } from "./page/words/language";
import { remote } from "./steps/remote";

const data = document.getElementById("lesson-data");
if (document.getElementById("language")) {
  speakIt();
  offerThemes();
}
if (document.getElementById("chapters")) showCourse();
if (data) void openPage(data.textContent.trim()).then(afterTheFirstFrame);
else Object.assign(globalThis, { lessonRun: remote });

function afterTheFirstFrame(): void {
  if (document.documentElement.classList.contains("embedded")) return;
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", afterTheFirstFrame);
  else requestAnimationFrame(() => setTimeout(loadTheRest));
}
