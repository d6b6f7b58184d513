/** The class's time zone. It starts as that of the first browser to open Work. */
import { onPress } from "../../dom.ts";
import { act } from "../commands.ts";
import { labelled } from "../controls.ts";
import { showDialog } from "../dialog.ts";
import { changed } from "./known.ts";
import { textField } from "./parts.ts";

export const BROWSER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

onPress("change-zone", async () => {
  const field = textField(BROWSER_ZONE);
  const body = [
    `This browser is in ${BROWSER_ZONE}. A change moves no deadline.`,
    labelled("A zone or its city", field),
  ];
  if ((await showDialog("The class's time zone", body, "Use it")) && (await act(`timezone ${field.value}`))) changed();
});
