import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../processes/run';
import { KAFKA, NGINX, POSTGRES, VERSIONS } from './components';
import { fromCondaForge, type Installable } from './install';
import { JAVA, MAVEN, MICROMAMBA, type Prerequisite } from './prerequisites';

interface Recipe extends Installable {
  needs: Prerequisite[];
}

// Kafka logs nothing without an SLF4J binding.
const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>wakil</groupId><artifactId>kafka</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${VERSIONS.kafka}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version>
    </dependency>
  </dependencies>
</project>
`;

export const RECIPES: Recipe[] = [
  {
    component: POSTGRES,
    needs: [MICROMAMBA],
    install: (dir) =>
      fromCondaForge(
        join(dir, 'prefix'),
        `postgresql=${VERSIONS.postgresql}`,
        `pgvector=${VERSIONS.pgvector}`,
      ),
  },
  {
    component: KAFKA,
    needs: [JAVA, MAVEN],
    install(dir) {
      writeFileSync(join(dir, 'pom.xml'), POM);
      const goal = ['dependency:copy-dependencies', '-DoutputDirectory=libs'];
      return run('mvn', ['--batch-mode', '--quiet', '--strict-checksums', ...goal], { cwd: dir });
    },
  },
  {
    component: NGINX,
    needs: [MICROMAMBA],
    install: (dir) => fromCondaForge(join(dir, 'prefix'), `nginx=${VERSIONS.nginx}`),
  },
];
