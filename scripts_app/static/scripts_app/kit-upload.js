// The import page: sends a dropped or chosen folder, zip or files, and goes on to the sorting page.
(() => {
  const zone = document.getElementById("kit-drop");
  const form = document.getElementById("script-file");
  const [job, fault] = [zone.querySelector(".kit-job"), zone.querySelector(".note-error")];
  const labels = zone.dataset;
  const isLitter = (name) => /^(\.|__MACOSX$|node_modules$)/.test(name);

  function refuse(message) {
    job.hidden = true;
    fault.hidden = false;
    fault.textContent = message;
  }

  // `files` holds [path, File] pairs.
  function send(files) {
    if (!job.hidden) return;
    files = files.filter(([path]) => !path.split("/").slice(1).some(isLitter));
    if (!files.length) return refuse(labels.empty);
    if (files.length > labels.mostFiles) return refuse(labels.tooMany);
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > labels.mostBytes) return refuse(labels.tooLarge);
    if (files.length === 1 && /\.ya?ml$/i.test(files[0][0])) return sendYaml(files[0][1]);

    const body = new FormData();
    for (const [path, file] of files) body.append(`/${path}`, file, "file");
    const request = new XMLHttpRequest();
    request.open("PUT", labels.url);
    request.responseType = "json";
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
    request.setRequestHeader("X-CSRFToken", token ?? form.elements.csrfmiddlewaretoken.value);
    request.upload.onprogress = ({ loaded, total }) => (job.querySelector("progress").value = loaded / total);
    request.onloadend = () => {
      job.hidden = true;
      if (request.response?.url) location.assign(request.response.url);
      else refuse(request.response?.fault ?? (request.status === 413 ? labels.tooLarge : labels.broken));
    };
    [job.hidden, fault.hidden] = [false, true];
    request.send(body);
  }

  function sendYaml(file) {
    const chosen = new DataTransfer();
    chosen.items.add(file);
    form.elements.file.files = chosen.files;
    form.requestSubmit();
  }

  // Stops once it is past the limit, so that a whole disk dropped by mistake is refused at once.
  async function gather(entry, files) {
    if (files.length > labels.mostFiles) return;
    if (entry.isFile) {
      files.push([entry.fullPath.slice(1), await new Promise((done, failed) => entry.file(done, failed))]);
      return;
    }
    const reader = entry.createReader();
    for (let batch; (batch = await new Promise((done, failed) => reader.readEntries(done, failed))).length; ) {
      for (const each of batch) if (!isLitter(each.name)) await gather(each, files);
    }
  }

  // Before unfold's own listener, which expects a text box beside every file input.
  zone.addEventListener("change", (event) => {
    const { target } = event;
    event.stopPropagation();
    send([...target.files].map((file) => [file.webkitRelativePath || file.name, file]));
    target.value = "";
  }, true);

  // The whole page takes a drop: one that missed the zone would open the file in its place.
  addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("kit-over");
  });
  addEventListener("dragleave", () => zone.classList.remove("kit-over"));
  addEventListener("drop", async (event) => {
    event.preventDefault();
    zone.classList.remove("kit-over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    const files = [];
    try {
      for (const [entry, file] of dropped) {
        if (entry) await gather(entry, files);
        else files.push([file.name, file]);
      }
    } catch {
      return refuse(labels.broken);
    }
    send(files);
  });
})();
