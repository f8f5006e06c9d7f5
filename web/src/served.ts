// The entry point of the page that `perils serve` sends.
import { connect } from "./api/client";
import { overHTTP } from "./api/http";
import { start } from "./app";

connect(overHTTP(document.baseURI));
start();
