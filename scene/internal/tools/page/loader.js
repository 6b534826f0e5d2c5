// Unpacks the program, which follows in parts, and starts it. All else is in Go, in scene/web.
"use strict";
const parts = [], element = id => document.getElementById(id);
const startSteps = 2; // of the progress bar, after the parts

function part(base64) {
	element("progress").value = parts.push(base64);
}

function fail(words, detail = "") {
	element("cover").hidden = false;
	element("progress").hidden = true;
	const language = [new URLSearchParams(location.search).get("language") ?? "", ...navigator.languages]
		.map(locale => locale.split("-")[0]).find(code => code in translations);
	element("status").textContent = `${translations[language]?.[words] ?? words}\n${detail}`;
}

function cannotDraw(cause) {
	fail("Cannonade cannot draw here.", cause);
}

async function start() {
	globalThis.source = "<!DOCTYPE html>\n" + document.documentElement.outerHTML; // for a copy of the page
	if (parts.length < element("progress").max - startSteps)
		return fail("This file is cut short. Download or copy it again.");
	if (!globalThis.WebAssembly)
		return fail("Cannonade needs WebAssembly, which this browser lacks or has turned off.");
	if (!globalThis.DecompressionStream)
		return fail("This browser is too old to unpack Cannonade. Update it, or try another.");
	const packed = new Blob(parts.splice(0).map(base64 => {
		const text = atob(base64), bytes = new Uint8Array(text.length);
		for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
		return bytes;
	}));
	element("progress").value++;
	const go = new Go(), program = packed.stream().pipeThrough(new DecompressionStream("gzip"));
	const { instance } = await WebAssembly.instantiateStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }), go.importObject);
	element("progress").value++;
	await go.run(instance);
	if (element("cover").hidden) fail("Cannonade has stopped. Reload the page: your stars and unsaved building are kept.");
}

addEventListener("DOMContentLoaded", () => start().catch(error => fail("Cannonade cannot start. The file may be damaged.", error)));
