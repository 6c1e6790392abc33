import { render } from "preact";
import { App } from "./app.js";

render(<App />, document.body.appendChild(document.createElement("div")));

// Where it is refused, as on plain HTTP, the app still works online.
if (import.meta.env.PROD) navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
