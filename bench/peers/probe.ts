// Loaded into each server's process, which then tells what it has used.
process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  console.log(`usage ${JSON.stringify({ cpuMs: (user + system) / 1000, bytes: process.memoryUsage.rss() })}`);
});
