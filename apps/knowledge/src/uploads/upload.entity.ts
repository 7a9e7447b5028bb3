import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A file is kept in parts, so that no statement holds up the embedded database. */
@Entity('uploads')
export class UploadRow {
  @PrimaryColumn('text') sha256!: string;
  @PrimaryColumn('integer') part!: number;
  @Column('integer') parts!: number;
  @Column('bytea') bytes!: Buffer;
  @Column('timestamptz', { name: 'uploaded_at' }) uploadedAt!: Date;
  /** In the first part: the teams of the members who have uploaded it. */
  @Column('text', { array: true, default: '{}' }) teams!: string[];
}
