import { Choice, Text, Whole } from '../shapes/fields';

const Param = () =>
  Text({ min: 1, max: 200, description: 'The query parameter, or the parameter in `args`, that carries it' });

export class NextUrlPagination {
  @Choice(['nextUrl']) type!: 'nextUrl';
  @Text({ min: 1, max: 1000, description: "JSONPath to the next page's URL" }) path!: string;
}

export class LinkHeaderPagination {
  @Choice(['linkHeader']) type!: 'linkHeader';
}

export class CursorPagination {
  @Choice(['cursor']) type!: 'cursor';
  @Text({ min: 1, max: 1000, description: "JSONPath to the next page's cursor" }) path!: string;
  @Param() param!: string;
}

export class PagePagination {
  @Choice(['page']) type!: 'page';
  @Param() param!: string;
  @Whole({
    optional: true,
    min: 0,
    description: "The first page's number; 1 unless given, or 0 if the API turns out to count from there",
  })
  start?: number;
}

export class OffsetPagination {
  @Choice(['offset']) type!: 'offset';
  @Param() param!: string;
  @Whole({ optional: true, min: 0, description: "The first record's offset; 0 unless given" }) start?: number;
}

export const PAGINATIONS = {
  nextUrl: NextUrlPagination,
  linkHeader: LinkHeaderPagination,
  cursor: CursorPagination,
  page: PagePagination,
  offset: OffsetPagination,
};

export type Pagination = InstanceType<(typeof PAGINATIONS)[keyof typeof PAGINATIONS]>;
