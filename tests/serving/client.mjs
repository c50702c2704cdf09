// Holds a conversation with an approval in it, on the official JavaScript client, and prints each state.
import { randomUUID } from "node:crypto";
import { Message, TaskState } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const [url, token] = process.argv.slice(2);
const client = await new ClientFactory().createFromUrl(url);
const options = { serviceParameters: { Authorization: `Bearer ${token}` } };
const request = (part, more) => ({
  message: Message.fromJSON({ messageId: randomUUID(), role: "ROLE_USER", parts: [part], ...more }),
});

const first = await client.sendMessage(request({ text: "I want my money back." }), options);
console.log(first.artifacts[0].parts[0].content.value);

const second = await client.sendMessage(request({ text: "Number 7." }, { contextId: first.contextId }), options);
const [call] = second.status.message.parts[1].content.value.pending;
console.log(TaskState[second.status.state], call.tool);

const approval = request({ data: { approve: [call.id] } }, { taskId: second.id });
for await (const { payload } of client.sendMessageStream(approval, options)) {
  if (payload.value.lastChunk) console.log(payload.value.artifact.parts[0].content.value);
}
