import type { Measure } from "../../functions/src/market/index.js";
import type { Wording } from "../wording/index.js";

export const measureWords = ({ t }: Wording): Record<Measure, { title: string; about: string }> => ({
  deception: {
    title: t("Deception"),
    about: t("The share of items sold that claimed high quality and were low"),
  },
  deceived: {
    title: t("Buyers deceived"),
    about: t("The share of items bought that claimed high quality and were low"),
  },
  falseAdverts: {
    title: t("False adverts"),
    about: t("The share of products made that claimed high quality and were low"),
  },
  lowQuality: { title: t("Low quality"), about: t("The share of products made that were of low quality") },
  welfare: { title: t("Welfare"), about: t("The points of all players together, a round") },
  profit: { title: t("Producers’ profit"), about: t("A producer's points, a round") },
  consumerSurplus: { title: t("Consumers’ surplus"), about: t("A consumer's points, a round") },
  sales: { title: t("Sales"), about: t("Items sold, a round") },
});
