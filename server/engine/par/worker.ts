/** The thread on which par is searched for. */
import { parentPort } from "node:worker_threads";
import { runSearch, type SearchRequest } from "../../../shared/par/request.ts";

parentPort?.on("message", (request: SearchRequest) => parentPort?.postMessage(runSearch(request)));
