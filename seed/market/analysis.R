# Compares the treatments of a market study, from its export or from a pilot. It needs base R only.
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
  text <- intersect(c("market", "treatment", "block", "factor", "level"), names(read.csv(path, nrows = 1)))
  classes <- if (length(text) > 0) setNames(rep("character", length(text)), text) else NA
  read.csv(path, colClasses = classes, na.strings = "", encoding = "UTF-8")
}
has <- function(name) file.exists(file.path(folder, paste0(name, ".csv")))
markets <- read("markets")
players <- read("players")
producers <- read("producer_rounds")
consumers <- read("consumer_rounds")
purchases <- read("purchases")

# These columns are there only if the study's settings have them.
claims <- function(rows) if (is.null(rows$advertised)) rep(TRUE, nrow(rows)) else rows$advertised %in% "high"
producers$lies <- producers$quality == "low" & claims(producers)
purchases$lies <- purchases$quality == "low" & claims(purchases)
units <- if (is.null(producers$units)) rep(NA, nrow(producers)) else producers$units
producers$made <- ifelse(is.na(units), producers$quality != "none", units)

# The people who could meet each other are one market, and a market is one observation. One is left out if it is
# still in play, if it lacks a seat's rows because its participant was erased, or if no person in it moved.
seats <- as.vector(table(factor(players$market, levels = markets$market)))
people <- function(rows) rows[!is.na(rows$participant), ]
moved <- c(
  with(people(producers), market[offerTimedOut %in% FALSE]),
  with(people(consumers), market[cartTimedOut %in% FALSE])
)
whole <- markets$stage == "Finished" & seats == markets$producers + markets$consumers
compared <- markets[whole & markets$market %in% moved, ]
cat(sprintf("%d of %d markets are compared.\n", nrow(compared), nrow(markets)))
if (nrow(compared) == 0) quit()

# A row for each compared market, from the rows that `keep` leaves.
measure <- function(keep) {
  of <- function(rows) split(keep(rows), factor(keep(rows)$market, levels = compared$market))
  one <- function(sellers, buyers, items) {
    rounds <- length(unique(c(sellers$round, buyers$round)))
    data.frame(
      deception = sum(sellers$sales[sellers$lies]) / sum(sellers$sales),
      deceived = mean(items$lies),
      falseAdverts = sum(sellers$made[sellers$lies]) / sum(sellers$made),
      lowQuality = sum(sellers$made[sellers$quality == "low"]) / sum(sellers$made),
      welfare = (sum(sellers$score) + sum(buyers$score)) / rounds,
      profit = mean(sellers$score),
      consumerSurplus = mean(buyers$score),
      sales = if (nrow(sellers) > 0) sum(sellers$sales) / rounds else NA
    )
  }
  do.call(rbind, Map(one, of(producers), of(consumers), of(purchases)))
}

# A weighted sum of groups' means, by Welch's method. With weights 1 and -1 this is t.test.
# It has no interval where there are too few markets, or they do not differ.
contrast <- function(groups, weights) {
  groups <- lapply(groups, na.omit)
  size <- sum(weights * sapply(groups, mean))
  parts <- weights^2 * sapply(groups, var) / lengths(groups)
  error <- if (isTRUE(sum(parts) > 1e-24)) sqrt(sum(parts)) else NA
  degrees <- error^4 / sum(parts^2 / (lengths(groups) - 1))
  margin <- qt(0.975, degrees) * error
  data.frame(difference = size, low = size - margin, high = size + margin, p = 2 * pt(-abs(size) / error, degrees))
}
each <- function(names, row) do.call(rbind, lapply(names, row))

# The baseline is the first treatment by name. To choose another: relevel(treatment, "its name").
treatment <- factor(compared$treatment)
baseline <- levels(treatment)[1]

differences <- function(measured) each(levels(treatment)[-1], function(other) each(names(measured), function(name) {
  groups <- split(measured[[name]], treatment)[c(other, baseline)]
  means <- sapply(groups, mean, na.rm = TRUE)
  data.frame(measure = name, treatment = other, baseline, mean = means[[1]], baselineMean = means[[2]], contrast(groups, c(1, -1)))
}))

# A main effect is the mean of a factor's effects at both levels of the other. The interaction is their difference.
factorial <- function(measured) {
  cells <- read("factors")
  signs <- split(ifelse(cells$isBaseline, -1, 1), factor(cells$factor, levels = unique(cells$factor)))
  weights <- c(lapply(signs, `/`, 2), interaction = list(signs[[1]] * signs[[2]]))
  cell <- factor(compared$treatment, levels = unique(cells$treatment))
  each(names(weights), function(effect) each(names(measured), function(name) {
    data.frame(measure = name, effect, contrast(split(measured[[name]], cell), weights[[effect]]))
  }))
}

# Each block less the first by name, within each market: a paired t-test.
blocks <- function(keep) each(levels(treatment), function(level) {
  own <- sort(unique(with(read("blocks"), block[treatment == level])))
  within <- function(name) measure(function(rows) keep(rows[rows$block %in% name, ]))[treatment == level, ]
  each(own[-1], function(block) {
    gaps <- within(block) - within(own[1])
    each(names(gaps), function(name) {
      data.frame(measure = name, effect = paste0(level, ": ", block, " - ", own[1]), contrast(gaps[name], 1))
    })
  })
})

options(width = 120)
report <- function(table, file) {
  if (is.null(table)) return()
  cat("\n")
  print(table, digits = 3, row.names = FALSE)
  write.csv(table, file.path(folder, file), row.names = FALSE, na = "")
}
analyse <- function(title, prefix, keep) {
  measured <- measure(keep)
  cat("\n", title, "\n\n", sep = "")
  print(aggregate(measured, list(treatment = treatment), mean, na.rm = TRUE), digits = 3, row.names = FALSE)
  report(differences(measured), paste0(prefix, "differences.csv"))
  report(rbind(if (has("factors")) factorial(measured), if (has("blocks")) blocks(keep)), paste0(prefix, "effects.csv"))
  about <- compared[c("market", "treatment", "bots", "dropouts")]
  write.csv(cbind(about, measured), file.path(folder, paste0(prefix, "markets.csv")), row.names = FALSE, na = "")
  par(mfrow = c(2, 4), oma = c(0, 0, 2, 0))
  for (name in names(measured)) {
    if (any(!is.na(measured[[name]]))) boxplot(measured[[name]] ~ treatment, main = name, xlab = "", ylab = "")
  }
  mtext(title, outer = TRUE)
}

pdf(file.path(folder, "analysis.pdf"), width = 12, height = 6.5)
analyse("What people did", "analysis-people-", people)
analyse("Whole markets", "analysis-", identity)
invisible(dev.off())
