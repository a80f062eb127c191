// How the desk is shared between the picture and the panel. styles/layout.css has the three layouts.

import { byId } from "../dom";
import { recallForSite, rememberForSite } from "../memory";

const [NARROWEST, WIDEST, KEY_STEP] = [25, 70, 2]; // in hundredths of the page's width
const ROOMY = "(min-width: 800px) and (min-height: 521px) and (min-aspect-ratio: 1/1)";

export function arrangePanes(): void {
  offerDivider(byId("divider"));
  const fold = byId("fold");
  fold.onclick = () => fold.setAttribute("aria-expanded", `${!document.body.classList.toggle("folded")}`);
  const [task, roomy] = [document.getElementById("task"), matchMedia(ROOMY)];
  // Where there is room, the task lies under the pictures, and stays in sight however long the shader is.
  const placeTask = () => task && byId(roomy.matches ? "dock" : "source").prepend(task);
  roomy.onchange = placeTask;
  placeTask();
}

/** The picture gets the height that the controls leave. That is measured once, so a readout that grows shifts nothing. */
export function leaveRoomForControls(): void {
  document.body.style.setProperty("--controls", `${byId("controls").offsetHeight + byId("keys").offsetHeight}px`);
}

function offerDivider(divider: HTMLElement): void {
  let share = 0;
  const show = (wanted: number) => {
    share = Math.min(Math.max(wanted, NARROWEST), WIDEST);
    document.body.style.setProperty("--share", `${share}%`);
    divider.setAttribute("aria-valuenow", `${Math.round(share)}`);
  };
  const choose = (wanted: number) => {
    show(wanted);
    rememberForSite("share", `${share}`);
  };
  show(Number(recallForSite("share")) || 48);
  divider.onpointerdown = (event) => {
    event.preventDefault(); // Or the drag would select text.
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX }) =>
    divider.hasPointerCapture(pointerId) && choose((100 * clientX) / innerWidth);
  divider.onkeydown = ({ key }) => {
    const by = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP }[key];
    if (by) choose(share + by);
  };
}
