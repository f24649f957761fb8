import type { ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { link } from "./route.js";

export function NotFound(): ReactNode {
  return (
    <Page title={t("There is nothing at this address")}>
      <Card>
        <a href={link()}>{t("Go to the home page")}</a>
      </Card>
    </Page>
  );
}
