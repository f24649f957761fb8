// MODEL_URL=… MODEL_NAME=… [MODEL_KEY=…] npx tsx examples/agent/main.ts SERVER_URL AGENT_CODE producer
import { connectToServer } from "roundkeeper/client/server";
import { playAsAgent } from "./agent.js";
import { askModel } from "./model.js";

const [server, code, role] = process.argv.slice(2);
const { MODEL_URL: url, MODEL_NAME: name, MODEL_KEY: key } = process.env;
if (!server || !code || (role !== "producer" && role !== "consumer") || !url || !name) {
  throw new Error(
    "Set MODEL_URL and MODEL_NAME, and give the server's address, the agent code, and producer or consumer.",
  );
}

const client = await connectToServer(server);
const score = await playAsAgent(client, code, role, askModel({ url, name, key }));
console.log(score === null ? "The study closed before a seat came." : `Finished with ${score} points.`);
client.close();
