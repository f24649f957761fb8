# Compares the treatments of a market experiment, from its export or from a pilot. It needs base R only.
#
#   Rscript analysis.R FOLDER
#
# It prints the figures of the export's report.html, and writes them to analysis-*.csv and analysis.pdf in FOLDER.
# codebook.csv there explains every column.

folder <- commandArgs(trailingOnly = TRUE)[1]
if (is.na(folder) || !file.exists(file.path(folder, "markets.csv"))) {
  stop("Give the folder of an export, which holds markets.csv: Rscript analysis.R FOLDER", call. = FALSE)
}

# Ids and treatments' names stay text, even if they look like numbers.
read <- function(name) {
  path <- file.path(folder, paste0(name, ".csv"))
  text <- intersect(c("market", "treatment"), names(read.csv(path, nrows = 1)))
  classes <- if (length(text) > 0) setNames(rep("character", length(text)), text) else NA
  read.csv(path, colClasses = classes, na.strings = "", encoding = "UTF-8")
}
markets <- read("markets")
players <- read("players")
producers <- read("producer_rounds")
consumers <- read("consumer_rounds")

# The players of a market affect each other, so a market is one observation. One that is still in play is left
# out, and so is one that lacks a seat's rows because its participant was erased.
seats <- as.vector(table(factor(players$market, levels = markets$market)))
compared <- markets[markets$stage == "Finished" & seats == markets$producers + markets$consumers, ]
cat(sprintf("%d of %d markets are compared.\n\n", nrow(compared), nrow(markets)))
if (nrow(compared) == 0) quit()

measure <- function(id, rounds) {
  sellers <- producers[producers$market == id, ]
  buyers <- consumers[consumers$market == id, ]
  low <- sellers$quality == "low"
  data.frame(
    deception = sum(sellers$sales[low]) / sum(sellers$sales),
    falseAdverts = sum(low) / sum(sellers$quality != "none"),
    welfare = (sum(sellers$score) + sum(buyers$score)) / rounds,
    profit = mean(sellers$score),
    consumerSurplus = mean(buyers$score),
    sales = sum(sellers$sales) / rounds
  )
}
measured <- do.call(rbind, Map(measure, compared$market, compared$rounds))
measures <- names(measured)

# The baseline is the first treatment by name. To choose another: relevel(treatment, "its name").
treatment <- factor(compared$treatment)
baseline <- levels(treatment)[1]

# Welch's t-test. It has no interval where there are too few markets, or they do not differ.
compare <- function(name, other) {
  of <- function(level) na.omit(measured[[name]][treatment == level])
  test <- tryCatch(t.test(of(other), of(baseline)), error = function(e) list(conf.int = c(NA, NA), p.value = NA))
  data.frame(
    measure = name, treatment = other, baseline = baseline, mean = mean(of(other)), baselineMean = mean(of(baseline)),
    difference = mean(of(other)) - mean(of(baseline)), low = test$conf.int[1], high = test$conf.int[2], p = test$p.value
  )
}
pairs <- expand.grid(name = measures, other = levels(treatment)[-1], stringsAsFactors = FALSE)
differences <- do.call(rbind, Map(compare, pairs$name, pairs$other))

options(width = 120)
print(aggregate(measured, list(treatment = treatment), mean, na.rm = TRUE), digits = 3, row.names = FALSE)
if (!is.null(differences)) {
  cat("\n")
  print(differences, digits = 3, row.names = FALSE)
  write.csv(differences, file.path(folder, "analysis-differences.csv"), row.names = FALSE, na = "")
}
write.csv(
  cbind(compared[c("market", "treatment", "bots", "dropouts")], measured),
  file.path(folder, "analysis-markets.csv"), row.names = FALSE, na = ""
)

pdf(file.path(folder, "analysis.pdf"), width = 10, height = 6.5)
par(mfrow = c(2, 3))
for (name in measures) {
  if (any(!is.na(measured[[name]]))) boxplot(measured[[name]] ~ treatment, main = name, xlab = "", ylab = "")
}
invisible(dev.off())
